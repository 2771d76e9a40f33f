package dev.linttopology.fix;

import dev.linttopology.project.Project;
import dev.linttopology.site.FileRole;
import dev.linttopology.site.Keyed;
import dev.linttopology.site.LabelUse;
import dev.linttopology.site.Manifest;
import dev.linttopology.site.Site;
import dev.linttopology.site.Token;
import dev.linttopology.site.Value;
import dev.linttopology.source.Input;
import dev.linttopology.source.Span;
import dev.linttopology.yaml.edit.Change;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Changes to one document of one file, which stand or fall together.
 *
 * @param sites what it remedies; several where aliases show the same text in several places
 * @param inBuilds the changes that it should cause in the output of builds, by built document
 * @param reason why it is not safe, or declined
 * @param group equal for the fixes that must be made together
 */
public record Fix(
        FixId id,
        Manifest manifest,
        List<Site> sites,
        List<Change> changes,
        Map<Manifest, List<Change>> inBuilds,
        Safety safety,
        String reason,
        FixId group) {

    /** A safe fix that stands alone, until verification says otherwise. */
    public static Fix of(String cause, Site site, List<Change> changes) {
        // Pods without placement all underline their object, so the site's own text tells them apart.
        FixId id = FixId.of(cause, site.manifest().originOf(site.extent()));
        return new Fix(id, site.manifest(), List.of(site), changes, Map.of(), Safety.SAFE, "", id);
    }

    /** The same fix with a grade that is no better than the given one. */
    public Fix atMost(Safety limit, String why) {
        return limit.compareTo(safety) > 0 ? new Fix(id, manifest, sites, changes, inBuilds, limit, why, group) : this;
    }

    Fix inGroup(FixId other) {
        return new Fix(id, manifest, sites, changes, inBuilds, safety, reason, other);
    }

    Fix plus(Fix other) {
        return new Fix(
                        id,
                        manifest,
                        Stream.concat(sites.stream(), other.sites.stream()).toList(),
                        Stream.concat(changes.stream(), other.changes.stream()).toList(),
                        inBuilds,
                        safety,
                        reason,
                        group)
                .atMost(other.safety, other.reason);
    }

    public Input file() {
        return manifest.source().input();
    }

    /** The label or taint key that it is about, or the empty string. */
    String key() {
        Site site = sites.get(0) instanceof Value value ? value.label() : sites.get(0);
        return site instanceof Keyed keyed ? keyed.key() : "";
    }

    /** Whether it edits values that a chart in view is given. */
    boolean isInValues(Project project) {
        return manifest().fileRole() != FileRole.CHART_TEMPLATE
                && project.buildsReading(file()).stream().anyMatch(build -> build.chartFacts() != null);
    }

    /** Whether it renames or removes a label's key, as opposed to leaving the key standing. */
    boolean dropsKey() {
        Token key = sites.get(0) instanceof LabelUse label ? label.keyToken() : null;
        List<Change> own = inBuilds.getOrDefault(sites.get(0).manifest(), changes);
        return key != null
                && own.stream()
                        .anyMatch(change -> change instanceof Change.Remove
                                || (change instanceof Change.Replace replace && replace.scalar() == key.scalar()));
    }

    /** The text that no other fix may touch in the same round. */
    List<Span> reach() {
        return changes.stream().flatMap(change -> change.reach().stream()).toList();
    }
}
