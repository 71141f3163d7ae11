package dev.shardoracle.differential;

import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Set;

/** A mapped field, and a source of values that suit it: many ties, and some awkward ones. */
public record RandomField(String name, String type, int variety, boolean multiValued) {
  public static final List<String> TYPES =
      List.of(
          "byte",
          "short",
          "integer",
          "long",
          "half_float",
          "float",
          "double",
          "date",
          "boolean",
          "keyword");

  /** Days on which clocks changed in Europe, America, Brazil (at midnight) and Lord Howe. */
  private static final List<String> BUSY_DAYS =
      List.of(
          "2024-03-31",
          "2024-10-27",
          "2024-03-10",
          "2018-11-04",
          "2018-02-18",
          "2024-04-06",
          "1969-12-31");

  private static final List<String> ODD_WORDS = List.of("", "10", "9", "é", "～", "😀", "A", "a b");

  public static RandomField of(String name, String type, Dice dice) {
    return new RandomField(name, type, dice.pick(List.of(3, 8, 30, 100, 5000)), dice.oneIn(3));
  }

  public boolean isNumber() {
    return !Set.of("date", "boolean", "keyword").contains(type);
  }

  public boolean is(String other) {
    return type.equals(other);
  }

  public Object value(Dice dice) {
    // Squaring skews the values, so that some terms are common and others rare.
    int small = (int) (Math.pow(dice.random().nextDouble(), 2) * variety);
    return switch (type) {
      case "byte" -> small % 120 - 5;
      case "short", "integer" -> small - 5;
      case "long" -> variety == 5000 && dice.oneIn(9) ? (1L << 53) + small : small - 5;
      case "half_float", "float" -> (small * 7 - 20) / 10.0;
      case "double" ->
          variety == 5000 ? wide(dice) : dice.oneIn(40) ? -0.0 : (small * 13 - 20) / 10.0;
      case "boolean" -> dice.oneIn(3);
      case "date" ->
          Instant.ofEpochMilli(millis(dice)).atOffset(ZoneOffset.UTC).toInstant().toString();
      default -> dice.oneIn(12) ? dice.pick(ODD_WORDS) : "k" + small;
    };
  }

  /** An instant near this field's own busy day: within hours, days or years, by its variety. */
  public long millis(Dice dice) {
    String day =
        BUSY_DAYS.get(
            Math.floorMod(name.hashCode() + variety + (multiValued ? 3 : 0), BUSY_DAYS.size()));
    long spread = spreadMillis();
    long step = dice.oneIn(2) ? 1_800_000 : 1;
    return Instant.parse(day + "T03:00:00Z").toEpochMilli()
        + dice.random().nextLong(-spread, spread) / step * step;
  }

  public long spreadMillis() {
    return 3_600_000L * (variety <= 8 ? 5L * variety : variety <= 100 ? 12L * variety : 20_000);
  }

  private static double wide(Dice dice) {
    return dice.random().nextGaussian() * Math.pow(10, dice.oneIn(8) ? dice.between(-8, 16) : 2);
  }
}
