package dev.linttopology.fix;

import static dev.linttopology.support.Samples.OLD_ZONE;
import static dev.linttopology.support.Samples.deployment;
import static org.assertj.core.api.Assertions.assertThat;

import dev.linttopology.support.InFolder;
import dev.linttopology.support.Samples;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A key is not renamed on one side of a merge that no build shows, since both keys would then be asked for. */
class UnseenMergesTest extends InFolder {
    private static final String IN_A = "nodeSelector: {" + OLD_ZONE + ": a}";
    private static final String IN_B = "nodeSelector: {" + OLD_ZONE + ": b}";
    private static final String PATCH =
            "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {template: {spec: {" + IN_B + "}}}}";

    private void writeChart(String name) {
        folder.write(name + "/Chart.yaml", "{apiVersion: v2, name: " + name + ", version: 1.0.0}")
                .write(name + "/values.yaml", IN_A)
                .write(
                        name + "/templates/web.yaml",
                        deployment("web", "nodeSelector: {{- toYaml .Values.nodeSelector | nindent 8 }}"));
    }

    private void writeBase() {
        folder.write("base/kustomization.yaml", "resources: [web.yaml]")
                .write("base/web.yaml", deployment("web", IN_A));
    }

    private List<String> fixesIn(String file) {
        return folder.check("--changed", file).each("fix");
    }

    @ParameterizedTest
    @ValueSource(strings = {"file://../cache", "https://charts.example.com"})
    void valuesForASubchartThatIsSwitchedOff(String repository) {
        if (repository.startsWith("file:")) {
            writeChart("cache");
        }
        folder.write(
                        "shop/Chart.yaml",
                        "{apiVersion: v2, name: shop, version: 1.0.0, dependencies: [{name: cache, version: 1.0.0, repository: '"
                                + repository + "', condition: cache.enabled}]}")
                .write("shop/values.yaml", "cache: {enabled: false, " + IN_B + "}");
        assertThat(fixesIn("shop/values.yaml")).containsExactly("unsafe");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "targetCustomizations: [{helm: {values: {VALUES}}}]",
                "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {values.yaml: 'VALUES'}}",
                "{apiVersion: helm.cattle.io/v1, kind: HelmChart, metadata: {name: a}, spec: {valuesContent: 'VALUES'}}",
                "{apiVersion: skaffold/v4beta6, kind: Config, deploy: {helm: {releases: [{overrides: {VALUES}}]}}}"
            })
    void defaultsUnderValuesThatAnotherToolPasses(String holder) {
        writeChart("shop");
        assertThat(fixesIn("shop/values.yaml")).containsExactly("safe");
        folder.write("other.yaml", holder.replace("VALUES", IN_B));
        assertThat(fixesIn("shop/values.yaml")).containsExactly("unsafe");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component",
                "resources: ['https://example.com/shop//base?ref=v1']"
            })
    void aBaseUnderAnInlinePatchThatIsNotSeenToApply(String head) {
        writeBase();
        assertThat(fixesIn("base/web.yaml")).containsExactly("safe");
        folder.write("other/kustomization.yaml", head + "\npatches:\n- patch: |\n    " + PATCH + "\n");
        assertThat(fixesIn("base/web.yaml")).containsExactly("unsafe");
    }

    @Test
    void defaultsUnderValuesThatCannotBeRead() {
        writeChart("shop");
        String release =
                "{apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: shop}, spec: {chart: {spec: {chart: ./shop, sourceRef: {kind: GitRepository}}}, VALUES}}";
        folder.write("release.yaml", release.replace("VALUES", "values: {replicas: 2}"));
        assertThat(fixesIn("shop/values.yaml")).containsExactly("safe");
        folder.write("release.yaml", release.replace("VALUES", "valuesFrom: [{kind: Secret, name: absent}]"));
        assertThat(fixesIn("shop/values.yaml")).containsExactly("unsafe");
    }

    @Test
    void twoRemovalsThatTogetherTakeAwayWhatAPatchAddsTo() {
        String volume = Samples.volume("disk", "", "csi: {driver: example.com, volumeHandle: a}")
                .replace("labels: {}", "labels:\n    " + Samples.ZONE + ": ''\n    topology.kubernetes.io/region: ''");
        folder.write("volume.yaml", volume)
                .write(
                        "kustomization.yaml",
                        "resources: [volume.yaml]\npatches:\n- target: {name: disk}\n"
                                + "  patch: '- {op: add, path: /metadata/labels/team, value: a}'\n");
        assertThat(folder.run("--fix").status()).isEqualTo(1);
        assertThat(folder.read("volume.yaml")).contains("labels:");
    }

    @Test
    void aLabelThatAClaimSelects() {
        folder.write("volume.yaml", Samples.volume("disk", Samples.ZONE + ": ''", ""));
        assertThat(fixesIn("volume.yaml")).containsExactly("safe");
        String spec = "{selector: {matchLabels: {" + Samples.ZONE + ": ''}}}";
        folder.write(
                "claim.yaml", "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: a}, spec: " + spec + "}");
        assertThat(fixesIn("volume.yaml")).containsExactly("unsafe");
        folder.write(
                "claim.yaml",
                Samples.pod("web", "volumes: [{name: a, ephemeral: {volumeClaimTemplate: {spec: " + spec + "}}}]"));
        assertThat(fixesIn("volume.yaml")).containsExactly("unsafe");
    }

    @Test
    void aBaseAndAnUnlistedPatchThatNamesContainers() {
        writeBase();
        folder.write("patch.yaml", PATCH.replace(IN_B, IN_B + ", containers: [{name: app}]"));
        assertThat(fixesIn("base/web.yaml")).containsExactly("unsafe");
        assertThat(fixesIn("patch.yaml")).containsExactly("unsafe");
        folder.write("patch.yaml", PATCH.replace(IN_B, IN_B + ", containers: [{name: app, image: app}]"));
        assertThat(fixesIn("base/web.yaml")).containsExactly("safe");
    }
}
