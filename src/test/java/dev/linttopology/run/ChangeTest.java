package dev.linttopology.run;

import static dev.linttopology.support.Samples.deployment;
import static dev.linttopology.support.Samples.node;
import static org.assertj.core.api.Assertions.assertThat;

import dev.linttopology.support.InFolder;
import dev.linttopology.support.Repository;
import dev.linttopology.support.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a hook or a pull request says of a change whose effect lies in a file that did not change. */
class ChangeTest extends InFolder {
    private static final String RELABELS = "resources: [../base]\npatches:\n- target: {kind: Deployment}\n"
            + "  patch: '[{\"op\": \"replace\", \"path\": \"/spec/template/metadata/labels/app\", \"value\": \"other\"}]'\n";

    @Test
    void aKnownFindingIsNewInABuildThatWasFreeOfIt() {
        folder.write("base/kustomization.yaml", "resources: [web.yaml]\n")
                .write(
                        "base/web.yaml",
                        deployment(
                                "web",
                                "topologySpreadConstraints:\n- {maxSkew: 1, topologyKey: rack, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}"))
                .write("dev/kustomization.yaml", RELABELS)
                .write("prod/kustomization.yaml", "resources: [../base]\n")
                .commit();
        folder.run("--write-baseline", "known.json");
        assertThat(folder.check("--base", "HEAD").findings()).isEmpty();
        assertThat(folder.check("--baseline", "known.json").findings()).isEmpty();
        folder.write("prod/kustomization.yaml", RELABELS);
        assertThat(folder.check("--base", "HEAD").each("rule")).containsExactly("spread-misses-own-pods");
        assertThat(folder.check("--baseline", "known.json").each("rule")).containsExactly("spread-misses-own-pods");
        folder.run("--write-baseline", "known.json", "prod");
        assertThat(folder.check("--baseline", "known.json").findings()).isEmpty();
    }

    @Test
    void aKnownErrorInABaseIsNewInAnOverlayThatNoLongerMendsIt() {
        folder.write("base/kustomization.yaml", "resources: [web.yaml]\n")
                .write("base/web.yaml", deployment("web", "nodeSelector: {pool: not a label}"))
                .write("dev/kustomization.yaml", "resources: [../base]\n")
                .write(
                        "prod/kustomization.yaml",
                        "resources: [../base]\npatches:\n- target: {kind: Deployment}\n  patch: '- {op: remove, path: /spec/template/spec/nodeSelector}'\n")
                .commit();
        folder.run("--write-baseline", "known.json");
        assertThat(folder.check("--baseline", "known.json").succeeded().findings())
                .isEmpty();
        folder.write("prod/kustomization.yaml", "resources: [../base]\n");
        assertThat(folder.check("--base", "HEAD").each("severity")).containsExactly("error");
        assertThat(folder.check("--baseline", "known.json").each("severity")).containsExactly("error");
    }

    @Test
    void aKnownFindingIsNewWhenItGetsWorse() {
        String claim =
                "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: {accessModes: [ReadWriteOnce]}}";
        folder.write("web.yaml", deployment("web", "volumes: [{name: d, persistentVolumeClaim: {claimName: data}}]"))
                .write("claim.yaml", claim)
                .commit();
        folder.write("lax.txt", "severities: {deprecated-topology-key: info}")
                .write("old.yaml", Samples.BAD)
                .commit();
        folder.run("--write-baseline", "known.json", "--config", "lax.txt");
        folder.write("strict.txt", "severities: {claim-held-across-rollout: error}");
        assertThat(folder.check("--baseline", "known.json", "--config", "strict.txt")
                        .succeeded()
                        .findings())
                .isEmpty();
        folder.write("claim.yaml", claim.replace("Once", "OncePod"));
        assertThat(folder.check("--base", "HEAD").each("severity")).containsExactly("warning");
        assertThat(folder.check("--baseline", "known.json").each("severity")).containsExactly("warning");
    }

    @Test
    void aRevisionIsJudgedOnItsOwnNodes() {
        folder.write("web.yaml", deployment("web", "nodeSelector: {pool: a}"))
                .write("nodes.txt", node("one", "pool: a", ""))
                .commit();
        folder.write("nodes.txt", node("one", "pool: b", ""));
        assertThat(folder.check("--base", "HEAD", "--nodes", "nodes.txt").each("rule"))
                .containsExactly("fits-no-cluster-node");
        assertThat(folder.commit()
                        .check("--base", "HEAD", "--nodes", "nodes.txt")
                        .findings())
                .isEmpty();
    }

    @Test
    void aChangedClaimReportsWhatItBreaksAndNothingElseOfThatFile() {
        String web = deployment(
                "web",
                "nodeSelector: {beta.kubernetes.io/os: linux}\nvolumes: [{name: a, persistentVolumeClaim: {claimName: data}}]");
        folder.write("web.yaml", web.replace("  selector:", "  replicas: 3\n  selector:"))
                .write(
                        "claim.yaml",
                        "apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {name: data}\nspec: {accessModes: [ReadWriteOnce]}\n");
        assertThat(folder.check("--changed", "claim.yaml").each("rule")).containsExactly("claim-shared-by-replicas");
    }

    @ParameterizedTest
    @CsvSource({"claim.yaml,false", "volume.yaml,false", "claim.yaml,true", "volume.yaml,true"})
    void aChangeReachesAWorkloadThroughItsClaim(String changed, boolean isBuilt) {
        folder.write(
                "app/web.yaml",
                deployment(
                        "web",
                        "nodeSelector: {rack: a}\nvolumes: [{name: a, persistentVolumeClaim: {claimName: data}}]"));
        new Repository(folder).write(isBuilt ? "-- app/kustomization.yaml --\nresources: [web.yaml]\n" : "", """
                -- claim.yaml --
                apiVersion: v1
                kind: PersistentVolumeClaim
                metadata: {name: data}
                spec: {volumeName: disk, accessModes: [ReadWriteMany]}
                -- volume.yaml --
                apiVersion: v1
                kind: PersistentVolume
                metadata: {name: disk}
                spec:
                  nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: rack, operator: In, values: [b]}]}]}}
                """);
        assertThat(folder.check("--changed", changed).each("rule")).containsExactly("volume-out-of-reach");
    }

    @Test
    void aRevisionHasTheBuildsThatItsOwnConfigurationDeclares() {
        new Repository(folder).write(Repository.CHART);
        folder.write("blank.yaml", "nodeSelector: {pool: 'a b'}\n")
                .write(".lint-topology.yaml", "builds: [{name: a, path: chart}]\n")
                .commit();
        folder.write(".lint-topology.yaml", "builds: [{name: a, path: chart, values: [blank.yaml]}]\n");
        assertThat(folder.run("compare", "--base", "HEAD").out()).contains("narrowed: Deployment/");
    }

    @Test
    void aReleaseFindsTheClaimThatIsDeployedBesideIt() {
        String web = deployment("web", "volumes: [{name: a, persistentVolumeClaim: {claimName: data}}]");
        folder.write("chart/Chart.yaml", "apiVersion: v2\nname: shop\nversion: 1.0.0\n")
                .write("chart/templates/web.yaml", web.replace("  selector:", "  replicas: 3\n  selector:"))
                .write(
                        "sync.yaml",
                        "apiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\nmetadata: {name: apps}\nspec: {path: ./app, targetNamespace: shop, sourceRef: {kind: GitRepository, name: flux-system}}\n")
                .write(
                        "app/release.yaml",
                        "apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nmetadata: {name: shop}\nspec: {chart: {spec: {chart: ./chart, sourceRef: {kind: GitRepository, name: flux-system}}}}\n")
                .write(
                        "app/claim.yaml",
                        "apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {name: data}\nspec: {accessModes: [ReadWriteOnce]}\n")
                .commit();
        assertThat(folder.check().each("rule")).contains("claim-shared-by-replicas");
    }

    @Test
    void givenValuesAreCheckedOnceWhereverTheyLie() {
        folder.write("chart/Chart.yaml", "apiVersion: v2\nname: shop\nversion: 1.0.0\n")
                .write(
                        "chart/templates/web.yaml",
                        deployment("web", "nodeSelector: {{- toYaml .Values.nodeSelector | nindent 8 }}"))
                .write("prod.yaml", "nodeSelector: {pool: [a}\n");
        assertThat(folder.check("chart", "--values", "prod.yaml").each("rule")).containsExactly("yaml-syntax");
        assertThat(folder.check(".", "--values", "prod.yaml").each("rule")).containsExactly("yaml-syntax");
    }

    @Test
    void aFileOfAnyNameThatOverridesAChartsPlacementMakesABuild() {
        folder.write("Chart.yaml", "apiVersion: v2\nname: shop\nversion: 1.0.0\n")
                .write("values.yaml", "nodeSelector: {pool: a}\n")
                .write(
                        "templates/web.yaml",
                        deployment("web", "nodeSelector: {{- toYaml .Values.nodeSelector | nindent 8 }}"))
                .write("production.yaml", "nodeSelector: {pool: b}\n")
                .write("eu/values.yaml", "nodeSelector: {pool: c}\n")
                .write("runner.yaml", "stages: [test]\nnodeSelector: {pool: d}\n");
        assertThat(folder.run("show").out())
                .contains("(production.yaml)", "(eu/values.yaml)")
                .doesNotContain("runner.yaml");
    }
}
