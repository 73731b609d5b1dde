@echo off
rem Runs an installed Analogy Index. ANALOGY_JAVA_OPTS adds JVM options, such as -Xmx8g.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

set "JVM=%~dp0..\lib\jvm"
set "TUNING="
for /f "usebackq eol=# tokens=1,2" %%a in ("%JVM%\commands.txt") do if "%%a"=="%~1" set TUNING="@%JVM%\%%b.options"

rem Java refuses two collectors, so the user's wins.
set "COLLECTOR=-XX:+UseParallelGC"
set | findstr /i /r /c:"^[A-Z_]*JAVA[A-Z_]*=.*-XX:+Use[A-Z0-9]*GC" >nul && set "COLLECTOR="

rem The output is UTF-8, so the console is set to that until the command ends.
for /f "tokens=2 delims=:." %%p in ('chcp') do set "CODE_PAGE=%%p"
chcp 65001 >nul <nul

"%JAVA%" %COLLECTOR% "@%JVM%\all.options" %TUNING% "-Danalogy.home=%~dp0.." %JAVA_OPTS% %ANALOGY_JAVA_OPTS% -jar "%~dp0..\analogy.jar" %*
set "STATUS=%ERRORLEVEL%"
if defined CODE_PAGE chcp %CODE_PAGE% >nul <nul
exit /b %STATUS%
