server:
  address: 127.0.0.1
  port: 8080
  shutdown: graceful
  max-http-request-header-size: 64KB
  tomcat:
    connection-timeout: ${shard-oracle.limits.wait-seconds:20}s
    keep-alive-timeout: 60s
    max-keep-alive-requests: -1
    max-http-response-header-size: 32KB
    relaxed-query-chars: ['"', '<', '>', '[', '\', ']', '^', '`', '{', '|', '}']
    accept-count: 1000
    processor-cache: 64

spring:
  application:
    name: shard-oracle
  main:
    banner-mode: "off"
  lifecycle:
    timeout-per-shutdown-phase: ${shard-oracle.limits.seconds:300}s
  autoconfigure:
    exclude:
      # RequestFilter times requests, and Problems answers errors.
      - org.springframework.boot.webmvc.autoconfigure.WebMvcObservationAutoConfiguration
      - org.springframework.boot.webmvc.autoconfigure.error.ErrorMvcAutoConfiguration
  mvc:
    publish-request-handled-events: false
    formcontent:
      filter:
        enabled: false
    servlet:
      load-on-startup: 1
  servlet:
    encoding:
      enabled: false
    multipart:
      enabled: false

management:
  endpoints:
    web:
      discovery:
        enabled: false
      exposure:
        include: health,info,prometheus
  endpoint:
    health:
      probes:
        enabled: true
        add-additional-paths: true
  health:
    # It watches the working folder, where nothing is written.
    diskspace:
      enabled: false
  info:
    java:
      enabled: true

springdoc:
  writer-with-order-by-keys: true
  override-with-generic-response: false
  swagger-ui:
    disable-swagger-default-url: true
    validator-url: none

logging:
  level:
    # These would log the text of a bad request, ids included.
    org.apache.coyote.http11.Http11Processor: warn
    org.apache.tomcat.util.http: warn
    org.springframework.web.servlet.PageNotFound: error
    org.springframework.web.servlet.resource: error
    # These advise turning off the API's description, which is part of the product.
    org.springdoc.core.events: error
