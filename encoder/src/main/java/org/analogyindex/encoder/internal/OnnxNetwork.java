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
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.analogyindex.core.BadInputException;

/** A transformer in ONNX Runtime: token ids in, and a vector for each token out. Thread-safe until it is closed. */
final class OnnxNetwork implements AutoCloseable {
    private static final List<String> INPUTS = List.of("input_ids", "attention_mask", "token_type_ids", "position_ids");
    private static final List<String> OUTPUTS = List.of("last_hidden_state", "token_embeddings");

    private final String name;
    private final OrtSession session;
    private final String output;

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
            session.getInputInfo().values().forEach(this::checkInput);
            output = tokenOutput(session.getOutputInfo().values());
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

    private void checkInput(NodeInfo input) {
        if (!INPUTS.contains(input.getName())
                || !(input.getInfo() instanceof TensorInfo tensor && tensor.type == OnnxJavaType.INT64)) {
            throw new BadInputException("the model " + name + " takes the input " + input.getName()
                    + ", where only 64-bit " + String.join(", ", INPUTS) + " can be given");
        }
    }

    /** The output with a usual name, or else the first with a vector for each token, unless it predicts words. */
    private String tokenOutput(Collection<NodeInfo> outputs) {
        List<String> fitting = outputs.stream()
                .filter(node -> node.getInfo() instanceof TensorInfo tensor && tensor.getShape().length == 3)
                .map(NodeInfo::getName)
                .filter(found -> !found.equals("logits"))
                .toList();
        if (fitting.isEmpty()) {
            throw new BadInputException(
                    "the model " + name + " gives no vectors of tokens: export it for feature extraction");
        }
        return OUTPUTS.stream().filter(fitting::contains).findFirst().orElse(fitting.get(0));
    }

    /** For each text, the vector of each of its tokens. The texts have the same number of tokens. */
    float[][][] run(List<long[]> texts) {
        Map<String, OnnxTensor> inputs = new HashMap<>();
        try {
            for (String input : session.getInputNames()) {
                inputs.put(input, tensor(input, texts));
            }
            try (OrtSession.Result result = session.run(inputs, Set.of(output))) {
                OnnxTensor tensor = (OnnxTensor) result.get(0);
                long[] shape = tensor.getInfo().getShape();
                FloatBuffer values = tensor.getFloatBuffer();
                float[][][] vectors = new float[(int) shape[0]][(int) shape[1]][(int) shape[2]];
                for (float[][] text : vectors) {
                    for (float[] token : text) {
                        values.get(token);
                    }
                }
                return vectors;
            }
        } catch (OrtException e) {
            throw refusal("run", e);
        } finally {
            OnnxValue.close(inputs);
        }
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
