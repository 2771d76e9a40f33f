package dev.linttopology.render;

/** What the definition of a build calls the cluster that it is for. The text is empty where that is not known. */
public record ClusterName(Sort sort, String text) {
    public static final ClusterName UNKNOWN = new ClusterName(Sort.NAME, "");

    /** An Argo CD destination's server or name, or a helmfile's environment. */
    public enum Sort {
        SERVER,
        NAME,
        ENVIRONMENT
    }

    public boolean isKnown() {
        return !text.isEmpty();
    }

    /** One cluster may have a name of each sort. */
    public boolean mayBe(ClusterName other) {
        return sort != other.sort || !isKnown() || !other.isKnown() || text.equals(other.text);
    }
}
