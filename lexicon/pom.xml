<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.analogyindex</groupId>
    <artifactId>analogy-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>analogy-lexicon</artifactId>
  <description>Forms, lemmas and features of words, and the grammar of five languages.</description>

  <dependencies>
    <dependency>
      <groupId>org.analogyindex</groupId>
      <artifactId>analogy-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.carrot2</groupId>
      <artifactId>morfologik-stemming</artifactId>
      <version>2.1.9</version>
    </dependency>
    <!-- The dictionaries decide the tokens of the morph scheme. Their jars ship unchanged, as their licences ask. -->
    <dependency>
      <groupId>org.languagetool</groupId>
      <artifactId>english-pos-dict</artifactId>
      <version>0.6</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>de.danielnaber</groupId>
      <artifactId>german-pos-dict</artifactId>
      <version>1.2.4</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.languagetool</groupId>
      <artifactId>french-pos-dict</artifactId>
      <version>0.7</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.softcatala</groupId>
      <artifactId>spanish-pos-dict</artifactId>
      <version>2.5</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.carrot2</groupId>
      <artifactId>morfologik-polish</artifactId>
      <version>2.1.9</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.analogyindex</groupId>
      <artifactId>analogy-core</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
