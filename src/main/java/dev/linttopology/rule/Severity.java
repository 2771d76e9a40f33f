package dev.linttopology.rule;

import org.jspecify.annotations.Nullable;

/** How sure and how grave a finding is, worst first. */
public enum Severity {
    ERROR("error"),
    WARNING("warning"),
    INFO("info");

    private final String id;

    Severity(String id) {
        this.id = id;
    }

    /** Null for {@code off} and {@code never}. */
    public static @Nullable Severity parse(String id) {
        for (Severity severity : values()) {
            if (severity.id.equals(id)) {
                return severity;
            }
        }
        return null;
    }

    public Severity worse(Severity other) {
        return compareTo(other) <= 0 ? this : other;
    }

    public String id() {
        return id;
    }
}
