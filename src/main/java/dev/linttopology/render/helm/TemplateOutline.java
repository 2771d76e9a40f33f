package dev.linttopology.render.helm;

import dev.linttopology.render.template.Script;
import dev.linttopology.source.TextSearch;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * What a template's text tells without parsing it.
 *
 * @param matters whether it has wanted text, changes shared values, or calls a template that cannot be named
 * @param calls the templates that it includes
 * @param values the paths that it writes after {@code .Values}
 */
record TemplateOutline(boolean matters, List<String> calls, List<String> values) {
    private static final List<String> CHANGERS = List.of("set ", "merge ", "Merge ", "Overwrite ");

    static TemplateOutline of(Script.Part part, TextSearch wanted) {
        String text = part.text().substring(part.extent().start(), part.extent().end());
        Set<String> calls = new HashSet<>();
        if (wanted.occursIn(text)
                || changesSharedValues(text)
                || !findCalls(text, "include", calls)
                || !findCalls(text, "template", calls)) {
            return new TemplateOutline(true, List.of(), List.of());
        }
        return new TemplateOutline(false, List.copyOf(calls), List.copyOf(valuesIn(text)));
    }

    /** The paths that a text writes after {@code .Values}. */
    static Set<String> valuesIn(String text) {
        Set<String> values = new LinkedHashSet<>();
        for (int at = text.indexOf(".Values."); at >= 0; at = text.indexOf(".Values.", at)) {
            at += ".Values.".length();
            int start = at;
            while (at < text.length() && (text.charAt(at) == '.' || Character.isJavaIdentifierPart(text.charAt(at)))) {
                at++;
            }
            values.add(text.substring(start, at));
        }
        return values;
    }

    /** False if a name is computed, other than for a checksum. */
    private static boolean findCalls(String text, String keyword, Set<String> calls) {
        for (int at = text.indexOf(keyword); at >= 0; at = text.indexOf(keyword, at + 1)) {
            int start = at + keyword.length();
            while (start < text.length() && text.charAt(start) <= ' ') {
                start++;
            }
            int close = text.indexOf("}}", start);
            if (start == at + keyword.length() || close < 0) {
                continue;
            }
            char first = text.charAt(start);
            if (first == '"' || first == '`') {
                calls.add(text.substring(start + 1, Math.max(start + 1, text.indexOf(first, start + 1))));
            } else if ("($.".indexOf(first) >= 0
                    && !text.substring(start, close).contains("sha256sum")) {
                return false;
            }
        }
        return true;
    }

    /** Such a template may change what a later one prints. */
    private static boolean changesSharedValues(String text) {
        for (String function : CHANGERS) {
            for (int at = text.indexOf(function); at >= 0; at = text.indexOf(function, at + 1)) {
                int start = at + function.length();
                int end = text.indexOf(' ', start);
                String target = text.substring(start, end < 0 ? start : end);
                boolean isNamed = target.startsWith("$") && target.length() > 1 && isBoundToValues(text, target);
                if (isNamed || target.equals("$") || target.equals(".") || target.contains(".Values")) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isBoundToValues(String text, String variable) {
        return text.contains(variable + " := .Values") || text.contains(variable + " := $.Values");
    }
}
