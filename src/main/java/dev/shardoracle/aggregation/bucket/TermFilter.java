package dev.shardoracle.aggregation.bucket;

import com.carrotsearch.hppc.BitMixer;
import com.carrotsearch.hppc.LongHashSet;
import dev.shardoracle.aggregation.Source;
import dev.shardoracle.refusal.Code;
import dev.shardoracle.refusal.Refusal;
import java.util.List;
import java.util.Objects;
import java.util.function.LongPredicate;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.StringHelper;
import org.apache.lucene.util.automaton.ByteRunAutomaton;

/** The forms of {@code include} and {@code exclude}. Each tells which keys it names. */
public interface TermFilter {
  /** The seed with which the cluster hashes keywords into partitions. */
  int PARTITION_SEED = 31;

  LongPredicate bind(Source source);

  static TermFilter listed(List<String> values) {
    return source -> {
      LongHashSet keys = new LongHashSet();
      values.stream().map(source::keyOf).filter(Objects::nonNull).forEach(keys::add);
      return keys::contains;
    };
  }

  static TermFilter matching(ByteRunAutomaton pattern) {
    return source -> {
      if (source.kind() != Source.Kind.KEYWORD) {
        throw Code.INVALID_VALUE.refuse(
            "Field %s is no keyword, so include and exclude cannot be regular expressions. Give lists.",
            Refusal.quote(source.name()));
      }
      return key -> {
        BytesRef term = source.keyword(key);
        return pattern.run(term.bytes, term.offset, term.length);
      };
    };
  }

  static TermFilter partition(int partition, int partitions) {
    return source ->
        key -> {
          long hash =
              source.kind() == Source.Kind.KEYWORD
                  ? StringHelper.murmurhash3_x86_32(source.keyword(key), PARTITION_SEED)
                  : BitMixer.mix64(key);
          return Math.floorMod(hash, partitions) == partition;
        };
  }
}
