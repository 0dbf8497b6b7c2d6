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

  <artifactId>verifier-gui</artifactId>
  <description>The window</description>

  <dependencies>
    <dependency>
      <groupId>org.scrutineer</groupId>
      <artifactId>verifier-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.formdev</groupId>
      <artifactId>flatlaf</artifactId>
      <version>3.8</version>
    </dependency>
  </dependencies>
</project>
