package socratic;

import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.Set;

/** Where a method jumps to and where it returns, which its table of lines does not say. */
final class Bytecode {
  private static final int TABLE_SWITCH = 170;
  private static final int LOOKUP_SWITCH = 171;
  private static final int WIDE = 196;
  private static final int INCREMENT = 132;

  /** The length of each instruction, by its code, from the JVM's specification. */
  private static final String LENGTHS =
      "1111111111111111" + "2323322222111111" + "1111111111111111" + "1111112222211111"
          + "1111111111111111" + "1111111111111111" + "1111111111111111" + "1111111111111111"
          + "1111311111111111" + "1111111113333333" + "3333333332001111" + "1133333335532311"
          + "3311043355";

  final Set<Long> jumpTargets = new HashSet<>();
  final Set<Long> returns = new HashSet<>();

  Bytecode(byte[] bytes) {
    ByteBuffer code = ByteBuffer.wrap(bytes);
    for (int at = 0; at < bytes.length; at += length(code, at)) {
      int operation = bytes[at] & 0xff;
      if (isJump(operation)) jumpTargets.add((long) at + code.getShort(at + 1));
      if (isReturn(operation)) returns.add((long) at);
    }
  }

  /** From `ifeq` to `goto`, and `ifnull` and `ifnonnull`. */
  private static boolean isJump(int operation) {
    return (operation >= 153 && operation <= 167) || operation == 198 || operation == 199;
  }

  /** From `ireturn` to `return`. */
  private static boolean isReturn(int operation) {
    return operation >= 172 && operation <= 177;
  }

  private static int length(ByteBuffer code, int at) {
    int aligned = (at + 4) / 4 * 4;
    int operation = code.get(at) & 0xff;
    switch (operation) {
      case TABLE_SWITCH:
        return aligned - at + 12 + 4 * (code.getInt(aligned + 8) - code.getInt(aligned + 4) + 1);
      case LOOKUP_SWITCH:
        return aligned - at + 8 + 8 * code.getInt(aligned + 4);
      case WIDE:
        return (code.get(at + 1) & 0xff) == INCREMENT ? 6 : 4;
      default:
        return LENGTHS.charAt(operation) - '0';
    }
  }
}
