package org.analogyindex.indexer.internal.vectors;

import java.nio.ByteBuffer;

/** The ways in which a binary file stores a number, named as safetensors names them. */
enum NumberType {
    F16(2),
    BF16(2),
    F32(4),
    F64(8),
    I8(1),
    I16(2),
    I32(4),
    I64(8),
    U8(1),
    U16(2),
    U32(4),
    U64(8);

    final int bytes;

    NumberType(int bytes) {
        this.bytes = bytes;
    }

    /** The type that NumPy writes as a letter and a number of bytes, such as {@code f4}. */
    static NumberType ofNumpy(String code) {
        return valueOf(Character.toUpperCase(code.charAt(0)) + Integer.toString(Byte.SIZE * (code.charAt(1) - '0')));
    }

    /** The number at that byte of the buffer. */
    double read(ByteBuffer buffer, int at) {
        return switch (this) {
            case F16 -> half(buffer.getShort(at));
            case BF16 -> Float.intBitsToFloat(buffer.getShort(at) << 16);
            case F32 -> buffer.getFloat(at);
            case F64 -> buffer.getDouble(at);
            case I8 -> buffer.get(at);
            case I16 -> buffer.getShort(at);
            case I32 -> buffer.getInt(at);
            case I64 -> (double) buffer.getLong(at);
            case U8 -> Byte.toUnsignedInt(buffer.get(at));
            case U16 -> Short.toUnsignedInt(buffer.getShort(at));
            case U32 -> (double) Integer.toUnsignedLong(buffer.getInt(at));
            case U64 -> (double) buffer.getLong(at) + (buffer.getLong(at) < 0 ? 0x1p64 : 0);
        };
    }

    /** A float16. In a float's place its exponent is too small by 112, subnormal numbers included. */
    private static float half(short bits) {
        if ((bits & 0x7C00) == 0x7C00) {
            return Float.NaN;
        }
        return Float.intBitsToFloat((bits & 0x8000) << 16 | (bits & 0x7FFF) << 13) * 0x1p112f;
    }
}
