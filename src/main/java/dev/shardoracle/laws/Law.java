package dev.shardoracle.laws;

/** What a merge must not depend on. */
public enum Law {
  IDENTITY("Adding empty or absent shards changes nothing."),
  ALL_EMPTY("Any number of empty or absent shards gives the answer of no shards."),
  ASSOCIATIVITY("The batch size and the grouping of merges change nothing."),
  COMMUTATIVITY("The order in which results arrive changes nothing."),
  REWRITE("On every shard the rewritten query selects the same documents as the original.");

  private final String statement;

  Law(String statement) {
    this.statement = statement;
  }

  public String statement() {
    return statement;
  }
}
