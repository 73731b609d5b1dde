<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.analogyindex</groupId>
    <artifactId>analogy-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>analogy-spark</artifactId>
  <description>Builds one index on a Spark cluster.</description>

  <dependencies>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-core_2.13</artifactId>
      <version>4.3.0</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.analogyindex</groupId>
      <artifactId>analogy-indexer</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- For the output formats. -->
    <dependency>
      <groupId>org.analogyindex</groupId>
      <artifactId>analogy-searcher</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <!-- Spark has it too, which would leave it out of the jar, although the code that uses it is renamed. -->
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-lang3</artifactId>
    </dependency>
    <!-- The tests compare options, output and indexes with those of a local build. -->
    <dependency>
      <groupId>org.analogyindex</groupId>
      <artifactId>analogy-cli</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
      <exclusions>
        <!-- These tests serve no pages, run no models and draw no charts, and Spark has its own logger. -->
        <exclusion>
          <groupId>com.microsoft.onnxruntime</groupId>
          <artifactId>onnxruntime</artifactId>
        </exclusion>
        <exclusion>
          <groupId>dev.langchain4j</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.analogyindex</groupId>
          <artifactId>analogy-server</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.webjars.npm</groupId>
          <artifactId>echarts</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.slf4j</groupId>
          <artifactId>slf4j-nop</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.analogyindex</groupId>
      <artifactId>analogy-core</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>spark-classes</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- In a heap this small, the driver needs several fetches. -->
          <argLine>-Xmx1g -XX:+UseSerialGC -XX:TieredStopAtLevel=1 --enable-native-access=ALL-UNNAMED --add-opens=java.base/sun.nio.ch=ALL-UNNAMED --add-opens=java.base/java.nio=ALL-UNNAMED</argLine>
          <environmentVariables>
            <SPARK_LOCAL_IP>127.0.0.1</SPARK_LOCAL_IP>
            <SPARK_LOCAL_HOSTNAME>127.0.0.1</SPARK_LOCAL_HOSTNAME>
          </environmentVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/analogy-spark.jar</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <artifactSet>
                <!-- Spark's copies serve: native code and ICU's data cannot be renamed, and there must be one logger. -->
                <excludes>
                  <exclude>com.github.luben:zstd-jni</exclude>
                  <exclude>com.ibm.icu:icu4j</exclude>
                  <exclude>org.slf4j:*</exclude>
                  <exclude>org.jspecify:*</exclude>
                  <!-- The dictionaries have licences of their own, and stay in their own jars. -->
                  <exclude>*:*-pos-dict</exclude>
                  <exclude>org.carrot2:morfologik-polish</exclude>
                </excludes>
              </artifactSet>
              <!-- Spark's class path comes first, so our version of a library that it also has needs another name. -->
              <relocations>
                <relocation>
                  <pattern>com.fasterxml.jackson</pattern>
                  <shadedPattern>org.analogyindex.shaded.jackson</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>com.google.protobuf</pattern>
                  <shadedPattern>org.analogyindex.shaded.protobuf</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.apache.commons</pattern>
                  <shadedPattern>org.analogyindex.shaded.commons</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.apache.parquet</pattern>
                  <shadedPattern>org.analogyindex.shaded.parquet</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>shaded.parquet</pattern>
                  <shadedPattern>org.analogyindex.shaded.parquetlibs</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.jsoup</pattern>
                  <shadedPattern>org.analogyindex.shaded.jsoup</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.tukaani.xz</pattern>
                  <shadedPattern>org.analogyindex.shaded.xz</shadedPattern>
                </relocation>
              </relocations>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/DEPENDENCIES</exclude>
                    <!-- Faster twins of classes that are renamed. The plain ones serve every Java. -->
                    <exclude>META-INF/versions/*/com/fasterxml/**</exclude>
                    <exclude>META-INF/versions/*/org/jsoup/**</exclude>
                    <exclude>META-INF/versions/*/org/tukaani/**</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ApacheNoticeResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>org.analogyindex.spark.SparkIndexCommand</mainClass>
                  <manifestEntries>
                    <!-- From Java 19 on, Lucene cannot open an index without its versioned classes. -->
                    <Multi-Release>true</Multi-Release>
                    <Class-Path>dictionaries/english-pos-dict.jar dictionaries/german-pos-dict.jar dictionaries/french-pos-dict.jar dictionaries/spanish-pos-dict.jar dictionaries/morfologik-polish.jar</Class-Path>
                  </manifestEntries>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/LICENSE</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/LICENSE.txt</resource>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- The Spark installation that the tests and the benchmark run: Spark's libraries, and none of ours. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>pre-integration-test</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeScope>compile</includeScope>
              <outputDirectory>${project.build.directory}/spark-home/jars</outputDirectory>
              <excludeGroupIds>org.analogyindex,org.apache.lucene,org.apache.parquet,org.carrot2,ai.djl,it.unimi.dsi,info.picocli</excludeGroupIds>
              <excludeArtifactIds>protobuf-javalite,commons-csv</excludeArtifactIds>
            </configuration>
          </execution>
          <!-- Only the driver reads these, and the jar's manifest leads it to them. -->
          <execution>
            <id>dictionaries</id>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeArtifactIds>english-pos-dict,german-pos-dict,french-pos-dict,spanish-pos-dict,morfologik-polish</includeArtifactIds>
              <stripVersion>true</stripVersion>
              <outputDirectory>${project.build.directory}/dictionaries</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <version>3.5.4</version>
        <configuration>
          <argLine>-XX:+UseSerialGC --enable-native-access=ALL-UNNAMED</argLine>
          <failIfNoSpecifiedTests>false</failIfNoSpecifiedTests>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
