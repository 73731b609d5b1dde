package org.analogyindex.research.internal.grammar;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Keeps each of some shortcuts near chance on a growing set of two-way choices. Far below chance is as bad as far
 * above, since the opposite of that shortcut would win.
 */
final class Balance<Q> {
    private final List<Shortcut<Q>> shortcuts;
    private final int slack;

    /** For each shortcut, its right choices less its wrong ones. */
    private int[] leads;

    private int size;

    /** @param slack a lead that is allowed however small the set, for one that could not start otherwise */
    Balance(List<Shortcut<Q>> shortcuts, int slack) {
        this.shortcuts = shortcuts;
        this.slack = slack;
        leads = new int[shortcuts.size()];
    }

    /** Adds all of the items, or none if they would upset the balance. */
    boolean tryToAdd(List<Shortcut.Item<Q>> items) {
        int[] after = new int[leads.length];
        for (int i = 0; i < leads.length; i++) {
            after[i] = leads[i] + shortcuts.get(i).lead(items);
            if (Math.abs(after[i]) > Math.max(slack, mostLead(i, size + items.size()))) {
                return false;
            }
        }
        leads = after;
        size += items.size();
        return true;
    }

    /** Whether each shortcut is within its tolerance, with no slack. */
    boolean holds() {
        return IntStream.range(0, leads.length).allMatch(i -> Math.abs(leads[i]) <= mostLead(i, size));
    }

    private double mostLead(int shortcut, int items) {
        return 2 * shortcuts.get(shortcut).tolerance() * items;
    }
}
