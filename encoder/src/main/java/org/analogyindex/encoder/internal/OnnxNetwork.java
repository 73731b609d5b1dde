package org.analogyindex.encoder.internal;

import ai.onnxruntime.NodeInfo;
import ai.onnxruntime.OnnxJavaType;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OnnxValue;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtSession;
import ai.onnxruntime.TensorInfo;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;

/** A transformer in ONNX Runtime: token ids in, and vectors out. Thread-safe until it is closed. */
final class OnnxNetwork implements AutoCloseable {
    /** The output of a graph that pools, and runs any later layers, itself. */
    static final String TEXT_OUTPUT = "sentence_embedding";

    /** How the inputs start in which a decoder takes what it computed for earlier tokens. */
    private static final String CACHE = "past_key_values";

    private static final List<String> INPUTS = List.of("input_ids", "attention_mask", "token_type_ids", "position_ids");
    private static final List<String> OUTPUTS = List.of("last_hidden_state", "token_embeddings");
    private static final Hint EXPORT_AGAIN = Hint.of("export it for feature extraction");

    private final String name;
    private final OrtSession session;
    private final String output;
    private final Map<String, TensorInfo> inputs = new HashMap<>();

    OnnxNetwork(ModelSource source) throws IOException {
        name = source.name();
        try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
            runtime().setTelemetry(false);
            options.setIntraOpNumThreads(1); // Each batch runs on the thread that brings it.
            // This version's LayerNormalization is four times slower than the steps that it would replace.
            options.addConfigEntry("optimization.disable_specified_optimizers", "LayerNormFusionL1;LayerNormFusionL2");
            options.setSessionLogLevel(OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL);
            session = source.load(runtime(), options);
        } catch (OrtException e) {
            throw refusal("load", e);
        }
        try {
            session.getInputInfo().values().forEach(this::addInput);
            output = chooseOutput(session.getOutputInfo().values());
        } catch (OrtException e) {
            close();
            throw refusal("load", e);
        } catch (BadInputException e) {
            close();
            throw e;
        }
    }

    /** The first call loads the native library. Faults come as exceptions, so it need not print them too. */
    static OrtEnvironment runtime() {
        return Loaded.ENVIRONMENT;
    }

    private static final class Loaded {
        static final OrtEnvironment ENVIRONMENT =
                OrtEnvironment.getEnvironment(OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL);

        static {
            UnpackedLibraries.deleteOnExit();
        }
    }

    private void addInput(NodeInfo input) {
        String called = input.getName();
        if (!(input.getInfo() instanceof TensorInfo tensor
                && (called.startsWith(CACHE) || (INPUTS.contains(called) && tensor.type == OnnxJavaType.INT64)))) {
            throw new BadInputException(
                    "the model " + name + " takes the input " + called + ", where only 64-bit "
                            + String.join(", ", INPUTS) + " and an empty cache can be given",
                    EXPORT_AGAIN);
        }
        inputs.put(called, tensor);
    }

    /**
     * The graph's own vector of a text. Failing that, the output with a usual name for the vectors of tokens, or else
     * the first of that shape, unless it predicts words.
     */
    private String chooseOutput(Collection<NodeInfo> outputs) {
        if (outputs.stream().anyMatch(node -> node.getName().equals(TEXT_OUTPUT))) {
            return TEXT_OUTPUT;
        }
        List<String> fitting = outputs.stream()
                .filter(node -> node.getInfo() instanceof TensorInfo tensor && tensor.getShape().length == 3)
                .map(NodeInfo::getName)
                .filter(found -> !found.equals("logits"))
                .toList();
        if (fitting.isEmpty()) {
            throw new BadInputException("the model " + name + " gives no vectors of tokens", EXPORT_AGAIN);
        }
        return OUTPUTS.stream().filter(fitting::contains).findFirst().orElse(fitting.get(0));
    }

    /** For each text, its one vector, or else that of each of its tokens. The texts have the same number of tokens. */
    float[][][] run(List<long[]> texts) {
        Map<String, OnnxTensor> given = new HashMap<>();
        try {
            for (Map.Entry<String, TensorInfo> input : inputs.entrySet()) {
                String called = input.getKey();
                given.put(
                        called,
                        called.startsWith(CACHE) ? emptyCache(input.getValue(), texts.size()) : tensor(called, texts));
            }
            try (OrtSession.Result result = session.run(given, Set.of(output))) {
                return rows((OnnxTensor) result.get(0), texts.size());
            }
        } catch (OrtException e) {
            throw refusal("run", e);
        } finally {
            OnnxValue.close(given);
        }
    }

    private float[][][] rows(OnnxTensor tensor, int texts) {
        long[] shape = tensor.getInfo().getShape();
        FloatBuffer values = tensor.getFloatBuffer();
        boolean pooled = output.equals(TEXT_OUTPUT);
        if (values == null || shape.length != (pooled ? 2 : 3) || shape[0] != texts) {
            throw new BadInputException(
                    "the output " + output + " of the model " + name + " is not floats for each text", EXPORT_AGAIN);
        }
        float[][][] rows = new float[texts][pooled ? 1 : (int) shape[1]][(int) shape[shape.length - 1]];
        for (float[][] text : rows) {
            for (float[] row : text) {
                values.get(row);
            }
        }
        return rows;
    }

    /** The graph leaves two sizes open: first the number of texts, and then that of earlier tokens. */
    private static OnnxTensor emptyCache(TensorInfo input, int texts) throws OrtException {
        long[] shape =
                Arrays.stream(input.getShape()).map(size -> Math.max(0, size)).toArray();
        shape[0] = texts;
        return OnnxTensor.createTensor(runtime(), ByteBuffer.allocateDirect(0), shape, input.type);
    }

    private static OnnxTensor tensor(String input, List<long[]> texts) throws OrtException {
        int length = texts.get(0).length;
        LongBuffer values = LongBuffer.allocate(texts.size() * length);
        for (long[] ids : texts) {
            for (int position = 0; position < length; position++) {
                values.put(
                        switch (input) {
                            case "input_ids" -> ids[position];
                            case "attention_mask" -> 1;
                            case "position_ids" -> position;
                            default -> 0;
                        });
            }
        }
        return OnnxTensor.createTensor(runtime(), values.flip(), new long[] {texts.size(), length});
    }

    private BadInputException refusal(String action, OrtException fault) {
        String reason = String.valueOf(fault.getMessage()).strip().replaceAll("\\s+", " ");
        return new BadInputException(
                "ONNX Runtime cannot " + action + " the model " + name + " (" + reason + ")", fault);
    }

    @Override
    public void close() {
        try {
            session.close();
        } catch (OrtException e) {
            throw refusal("release", e);
        }
    }
}
