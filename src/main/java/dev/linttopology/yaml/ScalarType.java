package dev.linttopology.yaml;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The type that kubectl gives a scalar: those of YAML 1.1 as go-yaml reads it. */
public enum ScalarType {
    STRING,
    BOOLEAN,
    NUMBER,
    NULL,
    /** A template or a placeholder stands here. */
    UNKNOWN;

    private static final Set<String> TRUE =
            Set.of("y", "Y", "yes", "Yes", "YES", "on", "On", "ON", "true", "True", "TRUE");
    private static final Set<String> FALSE =
            Set.of("n", "N", "no", "No", "NO", "off", "Off", "OFF", "false", "False", "FALSE");
    private static final Set<String> NULLS = Set.of("", "~", "null", "Null", "NULL");

    /** The type of an unquoted scalar. */
    public static ScalarType ofPlain(String text) {
        if (text.length() <= "false".length()) {
            if (NULLS.contains(text)) {
                return NULL;
            }
            if (TRUE.contains(text) || FALSE.contains(text)) {
                return BOOLEAN;
            }
        }
        char first = text.charAt(0);
        boolean numeric = (first >= '0' && first <= '9') || first == '-' || first == '+' || first == '.';
        return numeric && isNumber(text) ? NUMBER : STRING;
    }

    public static boolean isTrue(String text) {
        return TRUE.contains(text);
    }

    /** The value of a whole number in any of its spellings, such as {@code 010} or {@code 0x1F}. */
    public static @Nullable Long integer(String text) {
        String digits = text.replace("_", "").toLowerCase(Locale.ROOT);
        try {
            if (digits.startsWith("0o") || digits.startsWith("0b")) {
                return Long.parseLong(digits.substring(2), digits.charAt(1) == 'o' ? 8 : 2);
            }
            boolean isNoOctal =
                    digits.startsWith("0") && Numbers.NO_OCTAL.matcher(digits).matches();
            return isNoOctal ? Long.valueOf(digits) : Long.decode(digits);
        } catch (NumberFormatException e) {
            return null;
        }
    }

    /** Text such as {@code $ZONE}, {@code <zone>} or {@code %ZONE%}, which another tool fills in or decrypts, and
     * Kyverno's anchors such as {@code +(key)}. */
    public static boolean isPlaceholder(String text) {
        if (text.length() < 2) {
            return false;
        }
        char first = text.charAt(0);
        char last = text.charAt(text.length() - 1);
        int dollar = text.indexOf('$');
        return (dollar >= 0 && dollar + 1 < text.length() && Character.isLetter(text.charAt(dollar + 1)))
                || (first == '<' && last == '>')
                || (last == ')' && text.lastIndexOf('(', 1) >= 0)
                || (last == ']' && (text.startsWith("ENC[") || text.startsWith("[[")))
                || text.startsWith("#{")
                || ((first == '%' || first == '@') && last == first)
                || (text.startsWith("__") && text.endsWith("__"));
    }

    private static boolean isNumber(String text) {
        int at = 0;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            at++;
        }
        return at == text.length()
                || Numbers.PATTERN.matcher(text.replace("_", "")).matches();
    }

    /** Kept apart so that the patterns are compiled only when a run needs them. */
    private static final class Numbers {
        static final Pattern NO_OCTAL = Pattern.compile("0\\d*[89]\\d*");
        static final Pattern PATTERN = Pattern.compile("[-+]?(0[xX][0-9a-fA-F]+|0[oO][0-7]+|0[bB][01]+"
                + "|(\\.\\d+|\\d+(\\.\\d*)?)([eE][-+]?\\d+)?|\\.(inf|Inf|INF))|\\.(nan|NaN|NAN)");
    }
}
