package org.scrutineer.testvectors;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.engine.Arithmetic;
import org.scrutineer.internal.engine.Curve;
import org.scrutineer.internal.engine.CurveArithmetic;
import org.scrutineer.internal.engine.Engine;
import org.scrutineer.internal.engine.ModularArithmetic;
import org.scrutineer.internal.engine.Records;
import org.scrutineer.internal.hash.HashFunction;

/**
 * Gives the answers of another engine, and looks up those that it has given before. Fuzzing and
 * mutation testing repeat nearly the same arithmetic thousands of times.
 */
public final class RememberingEngine implements Engine {
  private static final Set<String> CHEAP = Set.of("identity", "chunkRows", "prefersOneColumn");

  private final Engine engine;
  private final BiFunction<String, Supplier<byte[]>, byte[]> memory;

  /** The memory gives the value that it has for a key, or else computes it. */
  public RememberingEngine(Engine engine, BiFunction<String, Supplier<byte[]>, byte[]> memory) {
    this.engine = engine;
    this.memory = memory;
  }

  @Override
  public String name() {
    return engine.name();
  }

  @Override
  public ModularArithmetic residues(BigInteger p, BigInteger q, Workers workers) {
    return remembering(ModularArithmetic.class, engine.residues(p, q, workers), List.of(p, q));
  }

  @Override
  public CurveArithmetic points(Curve curve, Workers workers) {
    return remembering(CurveArithmetic.class, engine.points(curve, workers), curve.name());
  }

  @Override
  public boolean isPrime(BigInteger n, Workers workers) {
    return memory.apply(
                key(List.of("isPrime", n)), () -> new byte[engine.isPrime(n, workers) ? 1 : 0])
            .length
        == 1;
  }

  private <T> T remembering(Class<T> type, T arithmetic, Object group) {
    InvocationHandler handler =
        (proxy, method, arguments) -> {
          if (CHEAP.contains(method.getName()) || method.getDeclaringClass() == Object.class) {
            return method.invoke(arithmetic, arguments);
          }
          String key = key(List.of(group, method.getName(), List.of(arguments)));
          byte[] value = memory.apply(key, () -> compute(method, arithmetic, arguments));
          return method.getReturnType() == BitSet.class ? BitSet.valueOf(value) : value.clone();
        };
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }

  private static byte[] compute(Method method, Object arithmetic, Object[] arguments) {
    try {
      Object result = method.invoke(arithmetic, arguments);
      return result instanceof BitSet rows ? rows.toByteArray() : (byte[]) result;
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private static String key(Object call) {
    var bytes = new ByteArrayOutputStream();
    write(call, bytes);
    return HexFormat.of().formatHex(HashFunction.SHA_256.of(bytes.toByteArray()));
  }

  /** Each part goes in with its length, so that no two calls give the same bytes. */
  private static void write(Object value, ByteArrayOutputStream out) {
    if (value instanceof byte[] bytes) {
      out.writeBytes(ByteBuffer.allocate(Integer.BYTES).putInt(bytes.length).array());
      out.writeBytes(bytes);
    } else if (value instanceof BigInteger number) {
      write(number.toByteArray(), out);
    } else if (value instanceof Records records) {
      write(records.read(new Range(0, records.size())), out);
    } else if (value instanceof Arithmetic.Power power) {
      write(List.of(power.bases(), power.exponents()), out);
    } else if (value instanceof List<?> items) {
      write(items.size(), out);
      items.forEach(item -> write(item, out));
    } else {
      write(value.toString().getBytes(UTF_8), out);
    }
  }
}
