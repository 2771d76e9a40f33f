package dev.linttopology.vocabulary;

import dev.linttopology.cluster.Environment;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A type of value that rules can ask about, with its attributes. */
public final class Type<T> {
    private final String name;
    private final Class<T> javaType;
    private final String about;
    private final Function<T, String> describer;
    private final @Nullable Type<? super T> parent;
    private final Map<String, Attribute<? super T>> attributes = new LinkedHashMap<>();

    /** The describer says how a message shows such a value. */
    Type(String name, Class<T> javaType, Function<T, String> describer, String about) {
        this(name, javaType, describer, about, null);
    }

    private Type(
            String name,
            Class<T> javaType,
            Function<T, String> describer,
            String about,
            @Nullable Type<? super T> parent) {
        this.name = name;
        this.javaType = javaType;
        this.describer = describer;
        this.about = about;
        this.parent = parent;
        if (parent != null) {
            attributes.putAll(parent.attributes);
        }
    }

    /** A type that has all the attributes which this one has so far. */
    <S extends T> Type<S> subtype(String subName, Class<S> subType, String subAbout) {
        return new Type<>(subName, subType, describer::apply, subAbout, this);
    }

    /** Adds an attribute that the value can answer by itself. */
    Type<T> has(String attribute, String type, String meaning, Function<T, @Nullable Object> reader) {
        return asks(attribute, type, meaning, (value, environment) -> reader.apply(value));
    }

    /** Adds an attribute that depends on the project, the target or the nodes. */
    Type<T> asks(String attribute, String type, String meaning, BiFunction<T, Environment, @Nullable Object> reader) {
        attributes.put(attribute, new Attribute<>(attribute, type, meaning, Needs.WORKLOADS, reader));
        return this;
    }

    /** Adds a flag by which a rule's {@code when} can spare a run the parsing of other documents. */
    Type<T> confines(
            String attribute, Needs trueOnlyIn, String meaning, BiFunction<T, Environment, @Nullable Object> reader) {
        attributes.put(attribute, new Attribute<>(attribute, "flag", meaning, trueOnlyIn, reader));
        return this;
    }

    public String name() {
        return name;
    }

    public String about() {
        return about;
    }

    public Class<T> javaType() {
        return javaType;
    }

    public @Nullable Type<?> parent() {
        return parent;
    }

    /** By name, the inherited ones included. */
    public Map<String, Attribute<? super T>> attributes() {
        return attributes;
    }

    /** The reader must be given values of this type only. */
    @SuppressWarnings("unchecked")
    public BiFunction<Object, Environment, @Nullable Object> reader(String attribute) {
        Attribute<? super T> found = attributes.get(attribute);
        if (found == null) {
            throw new IllegalArgumentException("a " + name + " has no attribute \"" + attribute + "\"");
        }
        return (BiFunction<Object, Environment, @Nullable Object>) found.reader();
    }

    public String describe(Object value) {
        return describer.apply(javaType.cast(value));
    }
}
