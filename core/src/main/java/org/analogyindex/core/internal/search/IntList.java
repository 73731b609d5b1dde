package org.analogyindex.core.internal.search;

import java.util.Arrays;

/** A growing array of ints, for scratch use. */
final class IntList {
    private int[] values = new int[16];
    private int size;

    void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, Math.multiplyExact(size, 2));
        }
        values[size++] = value;
    }

    void add(int first, int second, int third) {
        add(first);
        add(second);
        add(third);
    }

    int get(int index) {
        return values[index];
    }

    int pop() {
        return values[--size];
    }

    int size() {
        return size;
    }

    void clear() {
        size = 0;
    }

    int[] toArray() {
        return Arrays.copyOf(values, size);
    }
}
