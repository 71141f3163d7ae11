package dev.shardoracle.resize;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One request to the cluster. {@code path} is percent-encoded, and a null setting is a reset. */
public record Step(String method, String path, @Nullable Map<String, ?> body, String why) {}
