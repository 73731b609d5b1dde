@echo off
rem Runs an installed Analogy Index. ANALOGY_JAVA_OPTS adds JVM options, such as -Xmx8g.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -XX:+UseParallelGC -XX:MaxRAMPercentage=70 --enable-native-access=ALL-UNNAMED "-Danalogy.home=%~dp0.." %JAVA_OPTS% %ANALOGY_JAVA_OPTS% -jar "%~dp0..\analogy.jar" %*
exit /b %ERRORLEVEL%
