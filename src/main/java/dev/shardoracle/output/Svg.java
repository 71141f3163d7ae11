package dev.shardoracle.output;

import java.util.Locale;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;

/** Builds a self-contained picture. Every text and attribute is escaped. */
public final class Svg {
  public static final String INK = "#1f2937";
  public static final String MUTED = "#6b7280";
  public static final String RULE = "#d1d5db";
  public static final String BLUE = "#2563eb";
  public static final String RED = "#dc2626";

  private final StringBuilder elements = new StringBuilder();

  /** Adds an element. {@code attributes} alternate names and values. */
  public Svg shape(String name, Object... attributes) {
    open(name, attributes).append("/>\n");
    return this;
  }

  /** Adds an element that shows {@code tip} under the pointer. */
  public Svg shapeWithTip(String name, String tip, Object... attributes) {
    open(name, attributes)
        .append("><title>")
        .append(escape(tip))
        .append("</title></")
        .append(name)
        .append(">\n");
    return this;
  }

  /** Adds a rectangle that shows {@code tip} under the pointer. */
  public Svg rectangle(
      String tip, double x, double y, double width, double height, Object... attributes) {
    Object[] place = {"x", x, "y", y, "width", width, "height", height};
    return shapeWithTip("rect", tip, ArrayUtils.addAll(place, attributes));
  }

  /** Adds a horizontal line. */
  public Svg rule(double left, double right, double y, Object... attributes) {
    Object[] place = {"x1", left, "x2", right, "y1", y, "y2", y};
    return shape("line", ArrayUtils.addAll(place, attributes));
  }

  public Svg heading(double x, double y, String text, String colour) {
    return text(x, y, text, "font-size", 16, "font-weight", "bold", "fill", colour);
  }

  /** Adds text whose "start", "middle" or "end" is at {@code x}. */
  public Svg label(double x, double y, String text, String anchor, String colour) {
    return text(x, y, text, "text-anchor", anchor, "fill", colour);
  }

  public Svg text(double x, double y, String text, Object... attributes) {
    open("text", attributes);
    attributes("x", x, "y", y).append('>').append(escape(text)).append("</text>\n");
    return this;
  }

  /** The finished picture, on white. {@code title} is what a screen reader says. */
  public String finish(int width, int height, String title) {
    return String.format(
        Locale.ROOT,
        """
        <svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%2$d" viewBox="0 0 %1$d %2$d" role="img" font-family="sans-serif" font-size="12" fill="%3$s">
        <title>%4$s</title>
        <rect width="%1$d" height="%2$d" fill="white"/>
        %5$s</svg>
        """,
        width,
        height,
        INK,
        escape(title),
        elements);
  }

  /** Cuts users' text to fit a label. */
  public static String shorten(String text, int most) {
    return StringUtils.abbreviate(text, "…", most);
  }

  private StringBuilder open(String name, Object... attributes) {
    elements.append('<').append(name);
    return attributes(attributes);
  }

  private StringBuilder attributes(Object... pairs) {
    for (int index = 0; index < pairs.length; index += 2) {
      Object value = pairs[index + 1];
      elements.append(' ').append(pairs[index]).append("=\"");
      elements
          .append(
              value instanceof Double number
                  ? String.valueOf(Math.round(number * 100) / 100.0)
                  : escape(value.toString()))
          .append('"');
    }
    return elements;
  }

  private static String escape(String text) {
    return StringEscapeUtils.escapeXml10(TextTable.printable(text));
  }
}
