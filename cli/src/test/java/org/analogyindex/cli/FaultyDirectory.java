package org.analogyindex.cli;

import java.io.IOException;
import java.util.Collection;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FilterDirectory;
import org.apache.lucene.store.FilterIndexOutput;
import org.apache.lucene.store.IOContext;
import org.apache.lucene.store.IndexInput;
import org.apache.lucene.store.IndexOutput;

/** A disk that fails at a chosen operation, or fills up. */
final class FaultyDirectory extends FilterDirectory {
    private final long firstFault;
    private final long lastFault;
    private long room;
    private long operations;
    private boolean failed;

    /** Operations from {@code firstFault} to {@code lastFault} fail, and so does any write past {@code room} bytes. */
    FaultyDirectory(Directory disk, long firstFault, long lastFault, long room) {
        super(disk);
        this.firstFault = firstFault;
        this.lastFault = lastFault;
        this.room = room;
    }

    synchronized boolean hasFailed() {
        return failed;
    }

    @Override
    public IndexOutput createOutput(String name, IOContext context) throws IOException {
        operate();
        return faulty(super.createOutput(name, context));
    }

    @Override
    public IndexOutput createTempOutput(String prefix, String suffix, IOContext context) throws IOException {
        operate();
        return faulty(super.createTempOutput(prefix, suffix, context));
    }

    @Override
    public IndexInput openInput(String name, IOContext context) throws IOException {
        operate();
        return super.openInput(name, context);
    }

    @Override
    public void sync(Collection<String> names) throws IOException {
        operate();
        super.sync(names);
    }

    @Override
    public void syncMetaData() throws IOException {
        operate();
        super.syncMetaData();
    }

    @Override
    public void rename(String source, String target) throws IOException {
        operate();
        super.rename(source, target);
    }

    @Override
    public void deleteFile(String name) throws IOException {
        operate();
        super.deleteFile(name);
    }

    private IndexOutput faulty(IndexOutput output) {
        return new FilterIndexOutput(output.toString(), output.getName(), output) {
            @Override
            public void writeByte(byte value) throws IOException {
                take(1);
                super.writeByte(value);
            }

            @Override
            public void writeBytes(byte[] bytes, int offset, int length) throws IOException {
                take(length);
                super.writeBytes(bytes, offset, length);
            }

            @Override
            public void close() throws IOException {
                super.close();
                operate();
            }
        };
    }

    private synchronized void operate() throws IOException {
        long operation = operations++;
        if (operation >= firstFault && operation <= lastFault) {
            failed = true;
            throw new IOException("Input/output error");
        }
    }

    private synchronized void take(int bytes) throws IOException {
        room -= bytes;
        if (room < 0) {
            failed = true;
            throw new IOException("No space left on device");
        }
    }
}
