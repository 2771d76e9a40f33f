package dev.linttopology.project;

import static java.util.Objects.requireNonNull;

import dev.linttopology.facts.Items;
import dev.linttopology.render.Build;
import dev.linttopology.render.BuiltDocument;
import dev.linttopology.render.Merge;
import dev.linttopology.render.Origin;
import dev.linttopology.render.Traced;
import dev.linttopology.site.FileRole;
import dev.linttopology.site.KubeObject;
import dev.linttopology.site.LabelUse;
import dev.linttopology.site.Manifest;
import dev.linttopology.site.PatchTarget;
import dev.linttopology.site.Pod;
import dev.linttopology.site.Role;
import dev.linttopology.site.Site;
import dev.linttopology.source.Input;
import dev.linttopology.source.Keywords;
import dev.linttopology.source.Lazy;
import dev.linttopology.source.Lines;
import dev.linttopology.source.Source;
import dev.linttopology.source.Span;
import dev.linttopology.yaml.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says what a patch or a layer of Helm values is merged with, from what the builds did with it. */
public final class Overlays {
    private static final Keywords TEMPLATE = new Keywords(List.of("template"));
    private static final Keywords CONTAINERS = new Keywords(List.of("containers:"));

    private final Project project;
    private final Map<Merge, Lazy<List<KubeObject>>> bases = Collections.synchronizedMap(new IdentityHashMap<>());
    private final Map<String, Map<Manifest, List<Application>>> byFile = new ConcurrentHashMap<>();
    private final Lazy<Set<String>> unclaimedTargets = new Lazy<>(this::findUnclaimedTargets);

    /** One use of an overlay by one build. */
    public record Application(Build build, Merge merge) {}

    public Overlays(Project project) {
        this.project = project;
    }

    /** The uses of the overlay in which a site stands; none if nothing in view applies it. */
    public List<Application> applicationsOf(Site site) {
        Source source = site.manifest().source();
        if (site.manifest().build() == null && project.own(source) != source) {
            // The builds know nothing of a document that a fix is only being tried on.
            return List.of();
        }
        Origin origin = site.origin();
        Input file = origin.source().input();
        Map<Manifest, List<Application>> byDocument = byFile.get(file.id());
        if (byDocument == null) {
            byDocument = applicationsIn(file);
            byFile.put(file.id(), byDocument);
        }
        List<Application> all =
                byDocument.isEmpty() ? List.of() : byDocument.getOrDefault(project.manifestAt(origin), List.of());
        Span start = startOf(origin.span());
        boolean patch = site.object().role() == Role.PATCH;
        return all.stream()
                .filter(use -> (use.merge.kind() != Merge.Kind.VALUES) == patch
                        && use.merge.overlay().span().contains(start))
                .toList();
    }

    /** The uses of a file's overlays, under each document that they reach into. */
    private Map<Manifest, List<Application>> applicationsIn(Input file) {
        Map<Manifest, List<Application>> byDocument = new HashMap<>();
        for (Build build : project.buildsReading(file)) {
            for (Merge merge : build.merges()) {
                Origin overlay = merge.overlay();
                Set<Manifest> documents = new HashSet<>();
                for (int at = overlay.span().start();
                        project.own(overlay).fileId().equals(file.id())
                                && at <= overlay.span().end(); ) {
                    Manifest document = project.manifestAt(new Origin(overlay.source(), new Span(at, at)));
                    if (documents.add(document)) {
                        byDocument
                                .computeIfAbsent(document, same -> new ArrayList<>())
                                .add(new Application(build, merge));
                    }
                    at = Math.max(at + 1, document.document().span().end());
                }
            }
        }
        return byDocument;
    }

    private static Span startOf(Span span) {
        return new Span(span.start(), span.start());
    }

    private List<KubeObject> baseOf(Application use) {
        Supplier<Traced> base = use.merge.base();
        if (base == null) {
            return List.of();
        }
        return bases.computeIfAbsent(
                        use.merge,
                        merge -> new Lazy<>(() -> project.parser()
                                .parse(use.build, new BuiltDocument(merge.target(), base.get(), merge.overlay()))
                                .objects()))
                .get();
    }

    /** The labels that an overlay's label is merged with. The list is open if some may be out of view. */
    public Items labelsUnder(LabelUse label) {
        if (!label.object().role().merges() || !label.isMerged() || replacesItsBase(label)) {
            return Items.NONE;
        }
        List<Application> uses = applicationsOf(label);
        Map<String, LabelUse> byOrigin = new LinkedHashMap<>();
        for (Application use : uses) {
            for (KubeObject base : baseOf(use)) {
                for (LabelUse under : base.labels(label.place())) {
                    if (use.merge.kind() != Merge.Kind.VALUES || fieldOf(under).equals(fieldOf(label))) {
                        byOrigin.putIfAbsent(
                                under.origin().fileId() + ":"
                                        + under.origin().span().start(),
                                under);
                    }
                }
            }
        }
        return new Items(
                List.copyOf(byOrigin.values()),
                uses.isEmpty() || uses.stream().anyMatch(use -> !use.merge.baseIsComplete()));
    }

    /** The path of the map that holds a label, from the top of its values. */
    public static String fieldOf(LabelUse label) {
        return requireNonNull(label.node().parent()).pathFrom(label.object().scope());
    }

    private static boolean replacesItsBase(LabelUse label) {
        Node holder = requireNonNull(label.node().parent());
        boolean setByOperation = label.form() != LabelUse.Form.POINTER
                && !label.object().patches().isEmpty();
        return setByOperation
                || holder.text("$patch").equals("replace")
                || holder.items().stream().anyMatch(item -> item.text("$patch").equals("replace"));
    }

    /** The one pod that a patch changes, as it is just before; null if there are several, or none in view. */
    public @Nullable Pod podUnder(Site inPatch) {
        List<Application> uses = applicationsOf(inPatch);
        List<Pod> pods = uses.stream()
                .filter(use -> use.build.name().equals(uses.get(0).build.name()))
                .flatMap(use -> baseOf(use).stream())
                .flatMap(base -> base.pods().stream())
                .toList();
        return pods.size() == 1 ? pods.get(0) : null;
    }

    /** The patches that the same file applies to the same target, in their order, this one among them. */
    public List<KubeObject> patchesOnSameTarget(Site inPatch) {
        List<Application> uses = applicationsOf(inPatch);
        if (uses.isEmpty()) {
            PatchTarget target = PatchTarget.of(inPatch.object());
            return patchesIn(inPatch.manifest())
                    .filter(patch -> PatchTarget.of(patch).equals(target))
                    .toList();
        }
        Merge own = uses.get(0).merge;
        Set<KubeObject> patches = new LinkedHashSet<>();
        for (Merge merge : uses.get(0).build.merges()) {
            if (merge.target().equals(own.target())
                    && merge.listedAt().fileId().equals(own.listedAt().fileId())) {
                patchesIn(project.manifestAt(merge.overlay()))
                        .filter(patch -> merge.overlay()
                                .span()
                                .contains(startOf(patch.pods().get(0).node().span())))
                        .forEach(patches::add);
            }
        }
        return List.copyOf(patches);
    }

    private static Stream<KubeObject> patchesIn(Manifest manifest) {
        return manifest.scopesInOrder().stream()
                .filter(object -> object.role() == Role.PATCH && !object.pods().isEmpty());
    }

    /** Whether an object is in its final form, and defines only builds whose chart is out of view. */
    public boolean releasesUnseenChart(KubeObject object) {
        Manifest manifest = object.manifest();
        List<Build> defined = project.buildsDefinedBy(manifest);
        boolean isFinal = manifest.build() != null
                || project.buildsReading(manifest.file()).stream()
                        .noneMatch(build -> build.root() != null && build.chartFacts() == null);
        return isFinal && !defined.isEmpty() && defined.stream().allMatch(build -> build.root() == null);
    }

    /** Whether an object, as its file has it, may not be what the cluster gets. */
    public boolean mayBePatched(KubeObject object) {
        return object.manifest().build() == null && (mayBePatchedUnseen(object) || isPatchedInABuild(object));
    }

    /** Whether a patch that nothing in view applies may be meant for a written object. */
    boolean mayBePatchedUnseen(KubeObject object) {
        Set<String> targets = unclaimedTargets.get();
        return targets.contains("") || targets.contains(object.kind() + "/" + object.name());
    }

    private boolean isPatchedInABuild(KubeObject object) {
        for (Build build : project.buildsReading(object.manifest().file())) {
            for (Merge merge : build.merges()) {
                if (merge.kind() != Merge.Kind.VALUES
                        && baseOf(new Application(build, merge)).stream().anyMatch(base -> isMadeFrom(base, object))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** A build may add a prefix or a suffix to a name, so only the origins of its text tell db from db-backup. */
    private static boolean isMadeFrom(KubeObject built, KubeObject written) {
        if (!built.kind().equals(written.kind()) || !built.name().contains(written.name())) {
            return false;
        }
        String file = written.manifest().file().id();
        return requireNonNull(built.manifest().provenance())
                .document()
                .text()
                .originsIn(built.node().span())
                .stream()
                .anyMatch(origin ->
                        origin.fileId().equals(file) && written.node().span().contains(startOf(origin.span())));
    }

    /** What the patches that nothing in view applies may change, as {@link PatchTarget#candidates} gives it. */
    private Set<String> findUnclaimedTargets() {
        return new HashSet<>(project.collectBesideNodes(
                project.tables().shapes().placement(),
                Overlays::mayBePatch,
                manifest -> manifest.objects().stream()
                        .filter(patch -> manifest.fileRole() != FileRole.PATCH
                                && patch.outer() == null
                                && patch.role() == Role.PATCH
                                && !patch.pods().isEmpty())
                        .flatMap(patch -> PatchTarget.of(patch).candidates().stream())));
    }

    /** Only a list of operations, or a pod template without containers, shows by itself that it is a patch. This shortcut saves parsing every workload in view. */
    private static boolean mayBePatch(String text, Span document) {
        int line = document.start();
        while (line < document.end() && Lines.endsLine(text, line)) {
            line = Lines.next(text, line);
        }
        int first = Lines.skipBlanks(text, line);
        return text.startsWith("-", first)
                || text.startsWith("[", first)
                || (hasTemplateKey(text, document) && !hasContainers(text, document));
    }

    private static boolean hasTemplateKey(String text, Span document) {
        for (int at = TEMPLATE.find(text, document.start(), document.end());
                at >= 0;
                at = TEMPLATE.find(text, at + 1, document.end())) {
            int end = at + "template".length();
            end += text.startsWith("\"", end) || text.startsWith("'", end) ? 1 : 0;
            if (text.startsWith(":", Lines.skipBlanks(text, end))) {
                return true;
            }
        }
        return false;
    }

    /** Whether a line starts with that key, right inside a spec that is not the document's own. */
    private static boolean hasContainers(String text, Span document) {
        int key = CONTAINERS.find(text, document.start(), document.end());
        if (key < 0 || !Lines.startsLine(text, key)) {
            return false;
        }
        int column = Lines.column(text, key);
        for (int line = Lines.start(text, key); line > document.start(); ) {
            line = Lines.start(text, Lines.previousEnd(text, line));
            int first = Lines.skipBlanks(text, line);
            if (first - line < column && !Lines.endsLine(text, line) && !text.startsWith("{{", first)) {
                return first > line && text.startsWith("spec:", first);
            }
        }
        return false;
    }
}
