package tilepeg.app.library.database;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads the rows of an SQLite file page by page, as its documented format has them. SQLite itself reaches a table's
 * rows only through that table's first page, and nothing at all without the file's.
 */
final class Pages {
    /** Takes a row. One from a table with row ids comes with its id, and any other with 0. */
    @FunctionalInterface
    interface Visitor {
        void visit(long rowId, List<@Nullable Object> columns) throws SQLException;
    }

    /** SQLite's default, which every library has. */
    private static final int SIZE = 4096;

    private static final int FIRST_FREE_LIST_PAGE_AT = 32;
    private static final int INDEX_BRANCH = 0x02;
    private static final int INDEX_LEAF = 0x0A;
    private static final int TABLE_LEAF = 0x0D;

    /** A longer row goes on in other pages. None of ours is that long. */
    private static final int LONGEST_INDEX_ROW = 1002;

    private static final int[] INTEGER_BYTES = {0, 1, 2, 3, 4, 6, 8};

    private final FileChannel file;
    private final long count;

    Pages(FileChannel file) throws IOException {
        this.file = file;
        count = (file.size() + SIZE - 1) / SIZE;
    }

    /** Visits every row that makes sense, but for the schema's. */
    void forEachRow(Visitor visitor) throws IOException, SQLException {
        Set<Long> free = freePages();
        for (long number = 2; number <= count; number++) {
            ByteBuffer page = read(number);
            int kind = page.get(0);
            if (!free.contains(number) && (kind == INDEX_BRANCH || kind == INDEX_LEAF || kind == TABLE_LEAF)) {
                int rows = Math.min(page.getChar(3), SIZE / 4);
                for (int row = 0; row < rows; row++) {
                    visitRow(page, kind, page.getChar((kind == INDEX_BRANCH ? 12 : 8) + 2 * row), visitor);
                }
            }
        }
    }

    /** These still hold what has been deleted. */
    private Set<Long> freePages() throws IOException {
        Set<Long> free = new HashSet<>();
        long next = read(1).getInt(FIRST_FREE_LIST_PAGE_AT);
        while (next > 1 && next <= count && free.add(next)) {
            ByteBuffer list = read(next);
            for (int index = 0; index < Math.min(list.getInt(4), SIZE / 4 - 2); index++) {
                free.add((long) list.getInt(8 + 4 * index));
            }
            next = list.getInt(0);
        }
        return free;
    }

    private ByteBuffer read(long number) throws IOException {
        ByteBuffer page = ByteBuffer.allocate(SIZE);
        file.read(page, (number - 1) * SIZE);
        return page;
    }

    private static void visitRow(ByteBuffer page, int kind, int at, Visitor visitor) throws SQLException {
        long rowId;
        List<@Nullable Object> columns = new ArrayList<>();
        try {
            page.position(at + (kind == INDEX_BRANCH ? Integer.BYTES : 0));
            int length = (int) varint(page);
            rowId = kind == TABLE_LEAF ? varint(page) : 0;
            if (kind != TABLE_LEAF && length > LONGEST_INDEX_ROW) {
                return;
            }
            ByteBuffer types = page.slice(page.position(), length);
            int head = (int) varint(types);
            ByteBuffer values = types.slice(head, length - head);
            while (types.position() < head) {
                columns.add(value(values, (int) varint(types)));
            }
        } catch (IndexOutOfBoundsException | IllegalArgumentException | BufferUnderflowException garbled) {
            return;
        }
        visitor.visit(rowId, columns);
    }

    private static @Nullable Object value(ByteBuffer values, int type) {
        return switch (type) {
            case 0 -> null;
            case 1, 2, 3, 4, 5, 6 -> new BigInteger(bytes(values, INTEGER_BYTES[type])).longValue();
            case 7 -> values.getDouble();
            case 8, 9 -> type - 8L;
            default -> new String(bytes(values, (type - 12) / 2), StandardCharsets.UTF_8);
        };
    }

    private static byte[] bytes(ByteBuffer from, int length) {
        byte[] bytes = new byte[Objects.checkIndex(length, SIZE)];
        from.get(bytes);
        return bytes;
    }

    /** Seven bits a byte, with the top bit set on all but the last. None of ours needs the ninth byte. */
    private static long varint(ByteBuffer from) {
        long value = 0;
        byte part;
        do {
            part = from.get();
            value = (value << 7) | (part & 0x7F);
        } while (part < 0);
        return value;
    }
}
