package dev.shardoracle.query;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardoracle.differential.Corpus;
import dev.shardoracle.differential.Dice;
import dev.shardoracle.differential.RandomSearches;
import dev.shardoracle.input.Json;
import dev.shardoracle.input.dsl.QueryReader;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class QueryRoundTripTest {
  private static final long SEED = 3;

  @Test
  void everyQueryPrintedAndParsedAgainEqualsItself() {
    Dice dice = new Dice(SEED);
    RandomSearches searches =
        new RandomSearches(dice, Corpus.routed(dice, Corpus.fields(dice), 1, 20));
    for (int count = 0; count < 2000; count++) {
      JsonNode given = searches.query(3);
      Query query = QueryReader.read(Json.MAPPER.readTree(given.toString()), "query");
      String printed = Json.MAPPER.writeValueAsString(QueryPrinter.print(query));
      assertThat(QueryReader.read(Json.MAPPER.readTree(printed), "query"))
          .as("seed %d: %s", SEED, given)
          .isEqualTo(query);
    }
  }
}
