package dev.shardoracle.search;

/** Which hits a search asks for. */
public record Page(int from, int size) {}
