package dev.shardoracle.index;

import java.time.LocalDate;
import java.time.Month;
import java.time.Year;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Reads the usual dates, whose digits stand at fixed places, some twenty times as fast as {@code
 * java.time}. It never judges: whatever it cannot read goes to the full parser.
 */
final class FixedDates {
  /** In a template these letters stand for digits: the parts of a date, then an offset's. */
  private static final String PARTS = "yMdHmsSop";

  private static final Pattern FIXED_PATTERN =
      Pattern.compile(
          "(?=.*(yyyy|uuuu))(?=.*MM)(?=.*dd)(?:yyyy|uuuu|MM|dd|[-/. ]){3,5}(?:(?: |'T')HH(?::mm(?::ss(?:\\.SSS)?)?)?)?");
  private static final int LONGEST = 29;
  private static final int[] NO_TEMPLATE = {};

  /** By length. Each place holds the index of a part, or a literal character negated. */
  private final List<List<int[]>> templates = new ArrayList<>();

  /** For the leading alternatives of a format that have fixed places. */
  FixedDates(List<String> alternatives) {
    for (int length = 0; length <= LONGEST; length++) {
      templates.add(new ArrayList<>());
    }
    for (String alternative : alternatives) {
      if (alternative.equals("strict_date_optional_time")
          || alternative.equals("date_optional_time")) {
        add("yyyy-MM-dd");
        for (String time : List.of("yyyy-MM-ddTHH:mm:ss", "yyyy-MM-ddTHH:mm:ss.SSS")) {
          List.of("", "Z", "+oo:pp").forEach(zone -> add(time + zone));
        }
        return;
      }
      if (!FIXED_PATTERN.matcher(alternative).matches()
          || alternative.matches(".*(yyyyy|uuuuu|MMM|ddd).*")) {
        return;
      }
      add(alternative.replace("'T'", "T").replace('u', 'y'));
    }
  }

  private void add(String template) {
    int[] places =
        template.chars().map(c -> PARTS.indexOf(c) < 0 ? -c : PARTS.indexOf(c)).toArray();
    templates.get(places.length).add(places);
  }

  /** The milliseconds, or {@link DateFormat#UNREAD}. */
  long parse(char[] text, int offset, int length) {
    if (length <= LONGEST) {
      for (int[] template : templates.get(length)) {
        int[] parts = parts(template, text, offset);
        if (parts.length > 0) {
          return millis(parts);
        }
      }
    }
    return DateFormat.UNREAD;
  }

  private static int[] parts(int[] template, char[] text, int offset) {
    int[] parts = new int[PARTS.length()];
    for (int place = 0; place < template.length; place++) {
      int part = template[place];
      char found = text[offset + place];
      if (part < 0 ? found != -part : found < '0' || found > '9') {
        return NO_TEMPLATE;
      }
      if (part >= 0) {
        parts[part] = parts[part] * 10 + found - '0';
      }
    }
    return parts;
  }

  private static long millis(int[] parts) {
    int year = parts[0];
    int month = parts[1];
    int day = parts[2];
    boolean realDay =
        year > 0
            && month >= 1
            && month <= 12
            && day >= 1
            && day <= Month.of(month).length(Year.isLeap(year));
    if (!realDay
        || parts[3] > 23
        || parts[4] > 59
        || parts[5] > 59
        || parts[7] > 17
        || parts[8] > 59) {
      return DateFormat.UNREAD;
    }
    long hours = LocalDate.of(year, month, day).toEpochDay() * 24 + parts[3] - parts[7];
    return ((hours * 60 + parts[4] - parts[8]) * 60 + parts[5]) * 1000 + parts[6];
  }
}
