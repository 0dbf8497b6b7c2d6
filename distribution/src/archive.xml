<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0"
          xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>archive</id>
  <formats>
    <format>zip</format>
    <format>tar.gz</format>
  </formats>

  <!-- Every mode is given, so that any user can read what another has built. -->
  <fileSets>
    <fileSet>
      <directory>${project.basedir}/..</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>scrutineer</include>
        <include>vmnv</include>
      </includes>
      <fileMode>0755</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
    <fileSet>
      <directory>${project.basedir}/..</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>README.md</include>
        <include>LICENSE</include>
        <include>docs/**</include>
        <include>spec/**</include>
        <include>testvectors/**</include>
      </includes>
      <excludes>
        <exclude>testvectors/pom.xml</exclude>
        <exclude>testvectors/.*</exclude>
        <exclude>testvectors/src/**</exclude>
        <exclude>testvectors/target/**</exclude>
      </excludes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
    <fileSet>
      <directory>src/files</directory>
      <outputDirectory>.</outputDirectory>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
    <fileSet>
      <!-- Not a file, which must exist: Maven makes no SBOM when it is offline, and says so. -->
      <directory>${project.build.directory}</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>sbom.cdx.json</include>
      </includes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
  </fileSets>

  <files>
    <file>
      <source>../verifier-cli/target/scrutineer.jar</source>
      <outputDirectory>lib</outputDirectory>
      <fileMode>0644</fileMode>
    </file>
  </files>

  <dependencySets>
    <dependencySet>
      <outputDirectory>licenses/${artifact.artifactId}</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <unpack>true</unpack>
      <unpackOptions>
        <includes>
          <include>META-INF/*LICENSE*</include>
          <include>META-INF/*NOTICE*</include>
          <include>META-INF/AL2.0</include>
        </includes>
      </unpackOptions>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </dependencySet>
  </dependencySets>
</assembly>
