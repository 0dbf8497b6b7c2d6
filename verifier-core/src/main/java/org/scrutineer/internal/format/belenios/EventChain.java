package org.scrutineer.internal.format.belenios;

import static org.scrutineer.internal.format.belenios.BeleniosCheck.ARCHIVE;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.CHAIN;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.ENCODING;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.HASH;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.ORDER;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.PAYLOAD;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Rejection;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.PrivateCopy;

/** All the events of an archive, of which there is at least one. */
record EventChain(List<Event> events) {
  static final List<Check> CHECKS = List.of(ARCHIVE, HASH, ENCODING, CHAIN, PAYLOAD);

  // Which letter may follow which, where ^ is the start: S b* E T m+ M d* R, or S b* E T M? d* R.
  private static final String ALWAYS = "^S Sb SE bb bE ET Md MR dd dR";
  private static final String IF_MIXED = ALWAYS + " Tm mm mM";
  private static final String UNLESS_MIXED = ALWAYS + " TM Td TR";

  static EventChain read(PrivateCopy file) {
    var archive = new Archive(file);
    List<Event> events = new ArrayList<>();
    List<Member> data = new ArrayList<>();
    while (archive.hasNext()) {
      Member member = archive.next();
      if (member.name().endsWith(Archive.DATA)) {
        data.add(member);
      } else {
        events.add(Event.after(events, member, data));
        data.clear();
      }
    }
    if (!data.isEmpty()) {
      throw new Rejection(PAYLOAD, data.get(0).fault("no event follows this data"));
    }
    if (events.isEmpty() || events.get(0).type() != Event.Type.SETUP) {
      throw new Rejection(ORDER, file.name(), "it does not begin with a setup");
    }
    return new EventChain(List.copyOf(events));
  }

  void checkOrder(boolean mixed, Stage stage) {
    char before = '^';
    for (Event event : events) {
      if (!(mixed ? IF_MIXED : UNLESS_MIXED).contains("" + before + event.type().letter)) {
        stage.fail(
            ORDER,
            event
                .member()
                .fault("an event of the type " + event.type().word + " cannot stand here"));
      }
      before = event.type().letter;
    }
    stage.finish(ORDER);
  }

  Event setup() {
    return events.get(0);
  }

  /** The credential authority's. */
  Optional<Member> certificate() {
    return setup().data().subList(3, setup().data().size() - 1).stream().findFirst();
  }

  Event last() {
    return events.get(events.size() - 1);
  }

  List<Event> all(Event.Type type) {
    return events.stream().filter(event -> event.type() == type).toList();
  }

  Optional<Event> find(Event.Type type) {
    return all(type).stream().findFirst();
  }
}
