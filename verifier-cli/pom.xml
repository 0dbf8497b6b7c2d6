<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.scrutineer</groupId>
    <artifactId>scrutineer</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>verifier-cli</artifactId>
  <description>The command line</description>

  <properties>
    <main.class>org.scrutineer.internal.cli.Main</main.class>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.scrutineer</groupId>
      <artifactId>verifier-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.scrutineer</groupId>
      <artifactId>verifier-gui</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <configuration>
          <outputFile>${project.build.directory}/scrutineer.jar</outputFile>
        </configuration>
        <executions>
          <execution>
            <id>runnable-jar</id>
            <phase>package</phase>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
