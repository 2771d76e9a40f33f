package dev.linttopology.run;

import dev.linttopology.cluster.Owners;
import dev.linttopology.fix.Fix;
import dev.linttopology.fix.Safety;
import dev.linttopology.project.SecretData;
import dev.linttopology.render.Origin;
import dev.linttopology.rule.Match;
import dev.linttopology.rule.Rule;
import dev.linttopology.rule.Severity;
import dev.linttopology.site.KubeObject;
import dev.linttopology.site.TaintSite;
import dev.linttopology.source.Position;
import dev.linttopology.source.Source;
import dev.linttopology.source.Span;
import dev.linttopology.yaml.edit.Edit;
import dev.linttopology.yaml.edit.Editor;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What a report says of one mistake.
 *
 * @param ownSeverity what its rule gave it, whatever the configuration says
 * @param object {@code Kind/name}, or null for YAML without a kind
 * @param namespace empty if the object names none
 * @param builds the names of the builds that have it; none if only the file as it stands does
 * @param key its rule, object and subject, by which a baseline knows it when lines have moved
 * @param template the template that the output of {@code helm template} names, or empty
 * @param remedy its verified fix, if its rule has one
 */
public record Finding(
        Rule rule,
        Severity severity,
        Severity ownSeverity,
        Location location,
        @Nullable String object,
        String namespace,
        List<String> builds,
        String message,
        String help,
        List<Note> related,
        List<String> key,
        String template,
        @Nullable Fix remedy) {

    /** Another place that has a part in it. */
    public record Note(Location location, String text) {
        public static Note at(Origin origin, String text) {
            return new Note(Location.of(origin.source(), origin.span()), text);
        }
    }

    /** One piece of a fix. */
    public record Replacement(Position start, Position end, String text) {}

    static Finding of(Candidate candidate, Severity severity, @Nullable Fix fix) {
        Match lead = candidate.lead();
        KubeObject object = lead.site().object();
        String help = lead.help();
        if (fix != null
                && object.isFrozen()
                && !object.isLive()
                && !(object.kind().equals("Pod") && lead.site() instanceof TaintSite)) {
            help += "; a live " + object.kind() + " must be recreated to take the change";
        }
        String manager = Owners.managerOf(object);
        if (manager != null) {
            help += (help.isEmpty() ? "" : "; ") + "the lasting fix belongs in " + manager;
        }
        if (candidate.restsOnNamesake()) {
            help += (help.isEmpty() ? "" : "; ")
                    + "the release fetches its chart from a repository, and the chart in view was taken for it only because name and version match";
        }
        return new Finding(
                candidate.rule,
                severity,
                lead.severity(),
                Location.of(candidate.at.source(), candidate.at.span()),
                object.id(),
                object.namespace(),
                candidate.built.stream()
                        .map(match -> match.build().name())
                        .distinct()
                        .toList(),
                lead.message(),
                help,
                candidate.notes().stream()
                        .map(note -> Note.at(note.origin(), note.text()))
                        .toList(),
                candidate.baselineKey(),
                object.manifest().templateComment(),
                fix);
    }

    /** {@code safe}, {@code unsafe}, or null where there is no fix to apply. */
    public @Nullable String fix() {
        return remedy == null || remedy.safety() == Safety.DECLINED
                ? null
                : remedy.safety().name().toLowerCase(Locale.ROOT);
    }

    /** Why the fix is held back or declined, as a sentence; empty otherwise. */
    public String fixNote() {
        if (remedy == null || remedy.safety() == Safety.SAFE) {
            return "";
        }
        String lead = remedy.safety() == Safety.UNSAFE ? "the fix needs --unsafe-fixes" : "there is no automatic fix";
        return remedy.reason().isEmpty() ? lead : lead + ": " + remedy.reason();
    }

    /** The edits of its fix, where they lie in the finding's own file and show no Secret's data. */
    public List<Replacement> replacements() {
        if (remedy == null || fix() == null || !remedy.file().name().equals(location.file())) {
            return List.of();
        }
        Source source = remedy.manifest().source();
        List<Edit> edits = new Editor(source.text(), remedy.changes()).edits();
        if (edits.stream()
                .anyMatch(edit -> SecretData.in(source).stream()
                        .anyMatch(secret -> secret.contains(new Span(edit.start(), edit.start()))))) {
            return List.of();
        }
        return edits.stream()
                .map(edit -> new Replacement(source.position(edit.start()), source.position(edit.end()), edit.text()))
                .toList();
    }

    /** The same finding in a copy of its file. */
    Finding in(String file) {
        List<Note> moved = related.stream()
                .map(note -> note.location.file().equals(location.file())
                        ? new Note(note.location.in(file), note.text)
                        : note)
                .toList();
        return new Finding(
                rule,
                severity,
                ownSeverity,
                location.in(file),
                object,
                namespace,
                builds,
                message,
                help,
                moved,
                key,
                template,
                remedy);
    }

    /** Written out, since each of Comparator's factories costs start-up time. */
    static int inFileOrder(Finding one, Finding other) {
        Position first = one.location.start();
        Position second = other.location.start();
        int order = first.line() != second.line() ? first.line() - second.line() : first.column() - second.column();
        return order != 0 ? order : one.rule.id().compareTo(other.rule.id());
    }

    /** The first few of its builds, for a line of a report. */
    public String describeBuilds() {
        int shown = Math.min(builds.size(), 3);
        return String.join(", ", builds.subList(0, shown))
                + (builds.size() > shown ? " and " + (builds.size() - shown) + " more" : "");
    }

    /** The message, with the template or the builds that it comes from. */
    public String headline() {
        return message
                + (template.isEmpty() ? "" : " (from " + template + ")")
                + (builds.isEmpty() ? "" : " (in " + describeBuilds() + ")");
    }
}
