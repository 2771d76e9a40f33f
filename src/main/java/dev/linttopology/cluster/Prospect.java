package dev.linttopology.cluster;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.linttopology.placement.Formula;
import dev.linttopology.placement.Verdict;
import dev.linttopology.render.Origin;
import dev.linttopology.scheduler.Demand;
import dev.linttopology.scheduler.NodeFit;
import dev.linttopology.scheduler.Outcome;
import dev.linttopology.scheduler.PodSpec;
import dev.linttopology.scheduler.Reason;
import dev.linttopology.scheduler.Replicas;
import dev.linttopology.scheduler.Scheduler;
import dev.linttopology.scheduler.Workload;
import dev.linttopology.site.Pod;
import dev.linttopology.site.Site;
import dev.linttopology.site.TaintSite;
import dev.linttopology.site.TopologyRule;
import dev.linttopology.source.Lazy;
import dev.linttopology.yaml.Node;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What becomes of one workload or volume on a cluster. Rules and reports both read this, so they cannot disagree. */
public final class Prospect {
    private final Cohort cohort;
    private final Subject subject;
    private final Workload original;
    private final Lazy<Outcome> outcome = new Lazy<>(() -> tryOut(workload()));
    private final Lazy<Scheduler.Deadlock> rollout = new Lazy<>(this::roll);
    private final Lazy<BitSet> fits = new Lazy<>(() -> fit().fits());
    private final Lazy<List<Reason>> obstacles = new Lazy<>(this::findObstacles);
    private final Lazy<Optional<Remedy>> remedy = new Lazy<>(this::findRemedy);
    private final Lazy<List<String>> unknowns = new Lazy<>(this::findUnknowns);

    Prospect(Cohort cohort, Subject subject, Workload original) {
        this.cohort = cohort;
        this.subject = subject;
        this.original = original;
    }

    public Cohort cohort() {
        return cohort;
    }

    public Subject subject() {
        return subject;
    }

    private Workload workload() {
        return subject.workload();
    }

    private Scheduler scheduler() {
        return cohort.schedulerFor(subject);
    }

    private Outcome tryOut(Workload changed) {
        return scheduler().place(changed, original);
    }

    /** Whether something unknown may give it more nodes than the model does, so that nothing can be said. */
    public boolean isUndecided() {
        return !unknowns.get().isEmpty();
    }

    /** Why it is undecided, or else why it is not known that every replica runs. */
    public List<String> doubts() {
        if (isUndecided()) {
            return unknowns.get();
        }
        List<String> doubts = new ArrayList<>(
                subject.gaps().stream().map(gap -> "not known: " + gap).toList());
        if (!outcome.get().exact() && !outcome.get().replicas().isSure()) {
            doubts.add("its rules allow too many placements to try them all");
        }
        return doubts;
    }

    private List<String> findUnknowns() {
        if (!subject.decided()) {
            return List.of("a template, a patch, an operator or another scheduler has a say in its placement");
        }
        if (outcome.get().replicas().isSure()) {
            return List.of();
        }
        PodSpec pod = workload().pod();
        if (!pod.rules().affinity().isEmpty() && cohort.environment().cohorts().mayBeServedByUndecided(pod)) {
            return List.of("its pod affinity asks for a workload whose placement is not decided");
        }
        if (!pod.rules().affinity().isEmpty()
                && !cohort.environment().cohorts().isServed(pod)
                && cohort.environment().cohorts().mayBeServedInOneNamespace(subject)) {
            return List.of(
                    "its pod affinity is met if a file that names no namespace is applied to the other workload's");
        }
        List<String> onDemand = cohort.cluster().kindsThatAre("on-demand");
        boolean chosen = subject.site() instanceof Pod
                && !subject.isDaemonSet()
                && workload().replica(0).demands().stream()
                        .allMatch(demand -> onDemand.stream()
                                .anyMatch(kind -> scheduler()
                                        .state()
                                        .matching(demand.formula())
                                        .intersects(cohort.cluster().kinds().get(kind))));
        return onDemand.isEmpty() || !chosen
                ? List.of()
                : List.of("a " + onDemand.get(0) + " profile, which is not in view, may run it");
    }

    /** An idle workload wants none. What is unknown may keep any pod Pending. */
    public Replicas replicas() {
        Replicas replicas = outcome.get().replicas();
        if (subject.activity() != Activity.ACTIVE) {
            return new Replicas(0, 0, 0);
        }
        return subject.gaps().isEmpty() ? replicas : new Replicas(replicas.wanted(), 0, replicas.atMost());
    }

    public Outcome outcome() {
        return outcome.get();
    }

    /** The nodes that a replica could have. */
    public NodeFit fit(int ordinal) {
        Outcome.Pending pending = outcome.get().pending();
        boolean never = pending != null
                && pending.ordinal() == ordinal
                && outcome.get().replicas().atMost() == 0
                && !subject.isDaemonSet();
        return never ? requireNonNull(pending).fit() : scheduler().fit(workload(), ordinal);
    }

    /** Those of the replica that stays Pending, or else of the first. */
    public NodeFit fit() {
        Outcome.Pending pending = outcome.get().pending();
        return fit(pending == null ? 0 : pending.ordinal());
    }

    /** The nodes of {@link #fit()}. Only these are kept, since the reasons take much more memory. */
    public BitSet fits() {
        return fits.get();
    }

    /** Why the replica that stays Pending, or else the one that a rollout adds, has no node. */
    public @Nullable NodeFit refusal() {
        Outcome.Pending pending = outcome.get().pending();
        if (pending != null) {
            return pending.fit();
        }
        return subject.isDaemonSet() && outcome.get().replicas().wanted() == 0
                ? fit()
                : rollout.get().fit();
    }

    /** Whether a rollout stops for good; NO for a workload that has none, or that is short already. */
    public Verdict isStuck() {
        return rollout.get().stuck();
    }

    /** How the JSON and the rules name the same: ends, stuck, may-stick, or unknown if there was too much to try. */
    public String rolloutId() {
        return switch (isStuck()) {
            case NO -> subject.gaps().isEmpty() ? "ends" : "unknown";
            case YES -> "stuck";
            case UNKNOWN -> rollout.get().fit() == null ? "unknown" : "may-stick";
        };
    }

    private Scheduler.Deadlock roll() {
        boolean runs = subject.activity() == Activity.ACTIVE
                && !outcome.get().replicas().isShort();
        return runs ? scheduler().rollOut(workload(), original) : new Scheduler.Deadlock(Verdict.NO, null);
    }

    /** Whether some pod is sure to stay Pending, now or in the next rollout. */
    public boolean fails() {
        return !isUndecided() && (replicas().isShort() || isStuck() == Verdict.YES);
    }

    /** What keeps the pod out, the most telling first: of the nodes that it could have had, or else of the nearest. */
    public List<Reason> obstacles() {
        return obstacles.get();
    }

    private List<Reason> findObstacles() {
        NodeFit refusal = refusal();
        if (refusal == null) {
            return List.of();
        }
        Outcome.Pending pending = outcome.get().pending();
        boolean wantsNodes = subject.isDaemonSet() && outcome.get().replicas().wanted() > 0;
        return Obstacles.of(
                refusal,
                wantsNodes
                        ? scheduler().state().matching(Formula.always())
                        : scheduler()
                                .fit(workload(), pending == null ? 0 : pending.ordinal())
                                .fits());
    }

    /** The site or the YAML node that the first obstacle comes from. It may be in another object, such as a volume. */
    public @Nullable Object cause() {
        return obstacles().isEmpty() ? null : Obstacles.writtenAt(obstacles().get(0), subject);
    }

    /** The cause if it is in the subject's own object, and else the subject. */
    public Object blame() {
        Object cause = cause();
        if (cause instanceof TopologyRule rule && !(obstacles().get(0) instanceof Reason.Alone)) {
            return requireNonNullElse(rule.label(), rule);
        }
        boolean own = cause instanceof Node
                || (cause instanceof Site site
                        && site.object().equals(subject.site().object()));
        return own ? requireNonNull(cause) : subject.site();
    }

    /** Where what is to blame was written. */
    public Origin origin() {
        Object cause = blame();
        return cause instanceof Site site
                ? site.origin()
                : subject.site().manifest().originOf(Site.headOf((Node) cause));
    }

    /** If a taint keeps it out, the toleration of another workload that lets that one in. */
    public @Nullable TaintSite precedent() {
        if (obstacles().isEmpty() || !(obstacles().get(0) instanceof Reason.Untolerated untolerated)) {
            return null;
        }
        return cohort.subjects().stream()
                .map(other -> Obstacles.namesake(untolerated.taint(), other))
                .filter(toleration ->
                        toleration != null && toleration.toleration().tolerates(untolerated.taint()))
                .findFirst()
                .orElse(null);
    }

    /** Whether its affinity asks for pods that nothing in view makes, and that may so come from elsewhere. */
    public boolean seeksAbsentPods() {
        return !obstacles().isEmpty()
                && obstacles().get(0) instanceof Reason.Alone
                && !cohort.environment().cohorts().isServed(workload().pod());
    }

    /** The smallest change after which the model finds nothing wrong. */
    public @Nullable Remedy remedy() {
        return remedy.get().orElse(null);
    }

    /** The remedy as an instruction, or else what the first obstacle calls for. */
    public String advice() {
        Remedy known = remedy();
        Reason first = obstacles().isEmpty() ? null : obstacles().get(0);
        if (known != null) {
            return known.advice();
        } else if (first instanceof Reason.Insufficient lack) {
            return "ask for less " + lack.resource() + ", or add nodes that have enough";
        } else if (first instanceof Reason.Unmet unmet && unmet.demand().source() == Demand.Source.VOLUME) {
            return "add a node where the volume is, or move its data to a new volume";
        } else if (first instanceof Reason.PortTaken taken) {
            return "use another host port than " + taken.port().describe() + ", or other nodes than " + taken.holder();
        }
        return "add nodes that it can have, or loosen its placement";
    }

    private Optional<Remedy> findRemedy() {
        boolean rolling = outcome.get().pending() == null && isStuck() != Verdict.NO;
        Remedies remedies = new Remedies(subject, cohort.environment());
        if (rolling) {
            return remedies.forRollout(obstacles()).stream()
                    .filter(each ->
                            scheduler().rollOut(each.workload(), original).stuck() == Verdict.NO)
                    .findFirst();
        }
        return remedies.against(obstacles(), outcome.get().replicas()).stream()
                .filter(each -> {
                    Replicas after = tryOut(each.workload()).replicas();
                    return after.isSure() && after.wanted() > 0;
                })
                .findFirst();
    }

    /** Whether every replica is sure to run and to be replaced, with no other workload kept off a node by it. */
    boolean isSound() {
        return !isUndecided()
                && subject.gaps().isEmpty()
                && outcome.get().replicas().isSure()
                && scheduler().rollOut(workload(), original).stuck() == Verdict.NO
                && scheduler().namedBy(workload()).stream().allMatch(original::equals);
    }
}
