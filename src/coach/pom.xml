<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>tilepeg</groupId>
    <artifactId>tilepeg</artifactId>
    <version>1.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>tilepeg-coach</artifactId>
  <name>Tilepeg coach</name>

  <dependencies>
    <dependency>
      <groupId>tilepeg</groupId>
      <artifactId>tilepeg-engine</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <forkCount>2</forkCount>
          <!-- One test trains a network for a moment. -->
          <argLine>-Xms1g -Xmx2g -XX:+UseSerialGC ${test.pages}</argLine>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
