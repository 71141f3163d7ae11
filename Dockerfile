ARG BUILD_IMAGE=maven:3.9-eclipse-temurin-25
ARG RUNTIME_IMAGE=eclipse-temurin:25-jre

FROM ${BUILD_IMAGE} AS build
WORKDIR /build
COPY pom.xml ./
COPY src/main src/main
RUN mvn -B -q -Dquick -Dmaven.test.skip package
RUN java -Djarmode=tools -jar target/shard-oracle.jar extract --layers --destination layers

FROM ${RUNTIME_IMAGE}
WORKDIR /app
COPY --from=build /build/layers/dependencies/ ./
COPY --from=build /build/layers/snapshot-dependencies/ ./
COPY --from=build /build/layers/application/ ./
COPY src/main/docker/ ./
# The cache fits only the JVM that made it, so it is made in this stage.
RUN ./train
ENV SERVER_ADDRESS=0.0.0.0
USER 10001:10001
EXPOSE 8080
HEALTHCHECK CMD ["/app/probe", "/readyz"]
# Nothing is written outside /tmp. Half the memory limit is heap; the JVM needs much of the rest.
ENTRYPOINT ["java", "-XX:AOTCache=shard-oracle.aot", "-XX:MaxRAMPercentage=50", "-XX:+ExitOnOutOfMemoryError", "-jar", "shard-oracle.jar"]
