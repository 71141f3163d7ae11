package dev.shardoracle.refusal;

/** Something true of a correct answer that is likely to surprise its reader. */
public record Warning(String code, String message) {}
