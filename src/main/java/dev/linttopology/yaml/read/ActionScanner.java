package dev.linttopology.yaml.read;

import dev.linttopology.source.Lines;
import dev.linttopology.yaml.read.Action.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the actions of Go, Jinja, Terraform, ERB and ytt templates, and variables. It evaluates nothing. */
final class ActionScanner {
    private static final int MAX_ACTION_LENGTH = 20_000;
    private static final int MAX_VARIABLE_LENGTH = 200;

    private final String text;
    private final int to;
    private final Set<String> neverClosed = new HashSet<>();
    private boolean built;

    /** Finds the characters that may open an action. The library's search for each is much faster than one loop for all. */
    private static final class Openers {
        private static final String ALL = "{$#[%<";

        private final String part;
        private final int shift;
        private final int[] ahead = new int[ALL.length()];

        Openers(String text, int from, int to) {
            part = text.substring(from, to);
            shift = from;
            Arrays.fill(ahead, -1);
        }

        /** The offset of the next one, or the end of the range. */
        int next(int from) {
            int nearest = part.length();
            for (int index = 0; index < ahead.length; index++) {
                if (ahead[index] < from - shift) {
                    int found = part.indexOf(ALL.charAt(index), from - shift);
                    ahead[index] = found < 0 ? part.length() : found;
                }
                nearest = Math.min(nearest, ahead[index]);
            }
            return nearest + shift;
        }
    }

    private ActionScanner(MappedText passage) {
        text = passage.text;
        to = passage.to;
    }

    static List<Action> scan(MappedText passage) {
        return new ActionScanner(passage).scanFrom(passage.from);
    }

    /** Whether an action is one of the marks that a build prints for what it does not know. */
    static boolean isMark(String text, Action action) {
        return Stream.of("{{ ? ", "{{ if ? }}", "{{ else ? }}", "{{ end ? }}")
                .anyMatch(mark -> text.startsWith(mark, action.start()));
    }

    /** As {@link #scan}, for text that a build printed: there, other braces than its marks are text. */
    static List<Action> scanBuilt(MappedText passage) {
        ActionScanner scanner = new ActionScanner(passage);
        scanner.built = true;
        return scanner.scanFrom(passage.from);
    }

    private List<Action> scanFrom(int from) {
        List<Action> actions = new ArrayList<>();
        Openers openers = new Openers(text, from, to);
        for (int at = openers.next(from); at + 1 < to; at = openers.next(at + 1)) {
            char c = text.charAt(at);
            if (c == '#' && Lines.startsLine(text, at)) {
                at = Lines.end(text, at);
            } else {
                Action action = actionAt(at, c, text.charAt(at + 1));
                if (action != null && (!built || action.kind() == Kind.VARIABLE || isMark(text, action))) {
                    actions.add(action);
                    at = action.end() - 1;
                }
            }
        }
        return actions;
    }

    private @Nullable Action actionAt(int at, char first, char second) {
        if (first == '#') {
            boolean ytt = text.startsWith("@ ", at + 1) && text.startsWith(": ", at - 2);
            return ytt ? new Action(Kind.VARIABLE, at, Math.min(to, Lines.end(text, at))) : null;
        }
        if (first == '[') {
            return text.startsWith("[[ .", at) || text.startsWith("[[.", at)
                    ? delimited(at, "]]", Kind.VARIABLE)
                    : null;
        }
        if (first == '%') {
            return second == '{' && !text.startsWith("%", at - 1) ? terraformDirective(at) : null;
        }
        if (first == '<') {
            return second == '%' ? erbTag(at) : null;
        }
        if (first == '$') {
            boolean braces = second == '{' && !text.startsWith("{", at + 2);
            return braces || second == '(' ? variable(at, braces ? '}' : ')') : null;
        }
        return switch (second) {
            case '{' -> goAction(at);
            case '%' -> delimited(at, "%}", jinjaKind(word(at)));
            case '#' -> delimited(at, "#}", Kind.SILENT);
            default -> null;
        };
    }

    /** Log formats and grok patterns have the same braces, so only Terraform's five keywords count. */
    private @Nullable Action terraformDirective(int start) {
        return switch (word(start)) {
            case "if", "for" -> delimited(start, "}", Kind.OPEN);
            case "else" -> delimited(start, "}", Kind.BRANCH);
            case "endif", "endfor" -> delimited(start, "}", Kind.CLOSE);
            default -> null;
        };
    }

    private @Nullable Action erbTag(int start) {
        Action tag = delimited(start, "%>", Kind.OUTPUT);
        if (tag == null || text.startsWith("=", start + 2)) {
            return tag;
        }
        Kind kind = switch (word(start)) {
            case "if", "unless", "for", "while", "case" -> Kind.OPEN;
            case "else", "elsif", "when" -> Kind.BRANCH;
            case "end" -> Kind.CLOSE;
            default -> text.substring(start, tag.end()).contains(" do ") ? Kind.OPEN : Kind.SILENT;
        };
        return new Action(kind, start, tag.end());
    }

    private @Nullable Action variable(int start, char closer) {
        int depth = 0;
        for (int at = start + 2; at < Math.min(to, start + MAX_VARIABLE_LENGTH); at++) {
            char c = text.charAt(at);
            // A Terraform expression or a shell default may have braces of its own.
            depth += c == '{' && closer == '}' ? 1 : 0;
            if (c == closer && depth-- == 0) {
                return new Action(Kind.VARIABLE, start, at + 1);
            }
            if (Lines.isBreak(c) || (closer == ')' && (c == ' ' || c == '"'))) {
                break;
            }
        }
        return null;
    }

    private @Nullable Action goAction(int start) {
        if (text.startsWith("/*", bodyStart(start))) {
            Action comment = delimited(start, "*/", Kind.SILENT);
            Action rest = comment == null ? null : delimited(comment.end() - 2, "}}", Kind.SILENT);
            return rest == null ? null : new Action(Kind.SILENT, start, rest.end());
        }
        Action plain = delimited(start, "}}", Kind.OUTPUT);
        if (plain == null) {
            return null;
        }
        int end = endOutsideStrings(start, plain.end());
        return new Action(goKind(word(start), start, end), start, end);
    }

    /** A string in an action may hold the closing braces. */
    private int endOutsideStrings(int start, int firstEnd) {
        char quote = 0;
        for (int at = start + 2; at + 1 < Math.min(to, start + MAX_ACTION_LENGTH); at++) {
            char c = text.charAt(at);
            if (quote == '"' && Lines.isBreak(c)) {
                break;
            } else if (c == '\\') {
                at++;
            } else if (quote != 0) {
                quote = c == quote ? 0 : quote;
            } else if (c == '"' || c == '`') {
                quote = c;
            } else if (c == '}' && text.charAt(at + 1) == '}') {
                return at + 2;
            }
        }
        return firstEnd;
    }

    private @Nullable Action delimited(int start, String closer, Kind kind) {
        if (!neverClosed.contains(closer)) {
            for (int at = start + 2; at + closer.length() <= to; at++) {
                if (text.charAt(at) == closer.charAt(0) && text.startsWith(closer, at)) {
                    return new Action(kind, start, at + closer.length());
                }
            }
            neverClosed.add(closer);
        }
        return null;
    }

    private int bodyStart(int start) {
        int at = start + 2;
        while (at < to && (text.charAt(at) <= ' ' || "-+~".indexOf(text.charAt(at)) >= 0)) {
            at++;
        }
        return at;
    }

    private String word(int start) {
        int first = bodyStart(start);
        int at = first;
        while (at < to && (Character.isJavaIdentifierPart(text.charAt(at)) || text.charAt(at) == '.')) {
            at++;
        }
        return text.substring(first, at);
    }

    private Kind goKind(String word, int start, int end) {
        if (word.startsWith("$")) {
            int next = Lines.skipBlanks(text, bodyStart(start) + word.length());
            boolean assigns = next < end && (text.startsWith(":=", next) || text.startsWith("=", next));
            return assigns ? Kind.SILENT : Kind.OUTPUT;
        }
        return switch (word) {
            case "if", "range", "with", "block" -> Kind.OPEN;
            case "else" -> Kind.BRANCH;
            case "end" -> Kind.CLOSE;
            case "define" -> Kind.DEFINE;
            case "fail", "break", "continue" -> Kind.SILENT;
            default -> Kind.OUTPUT;
        };
    }

    private static Kind jinjaKind(String word) {
        return switch (word) {
            case "if", "for", "block", "call", "filter" -> Kind.OPEN;
            case "else", "elif" -> Kind.BRANCH;
            case "endif", "endfor", "endblock", "endcall", "endfilter", "endmacro" -> Kind.CLOSE;
            case "macro" -> Kind.DEFINE;
            case "include" -> Kind.OUTPUT;
            default -> Kind.SILENT;
        };
    }
}
