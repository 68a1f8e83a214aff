// The book's own search, on the data that site/search.py writes.
// `rank` does the sums of search/rank.py, and a test holds the two together.
"use strict";

function searchOf(data) {
  const OWN_NAME = 1, OTHER_NAME = 0.7, QUESTION = 1, OF_THE_TYPED = 0.6, OF_ITS_OWN = 0.8;
  const SHORTEST_STEM = 4, LONGEST_ENDING = 4, ENDING = /^(?:[bdgmnpt]?(?:ed|ing|ers?)|e?s|e|ly|)$/;
  const NEARLY_AS_GOOD = 0.8, MOST_ENTRIES = 10, MOST_OFFERS = 3, MOST_COMPLETIONS = 40, SHORTEST_MENDED = 5;

  // Maps, lest a typed "constructor" be found on every object.
  const mapOf = (object) => new Map(Object.entries(object));
  const [terms, rarity, spellings, clauses] = [data.index.terms, data.index.rarity, data.spellings, data.clauses].map(mapOf);
  const pages = data.index.pages.map((page) => ({ ...page, weights: mapOf(page.weights) }));
  const rarest = rarity.size ? Math.max(...rarity.values()) : 1;
  const small = new Set(data.smallWords);
  const english = new Set(data.english.split(" "));

  // Words and terms, as in search/index.py

  const allWordsIn = (text) => text.toLowerCase().replaceAll("’", "'").replaceAll("'d", "").match(/[\p{L}\p{N}]+/gu) ?? [];
  const wordsIn = (text) => allWordsIn(text).filter((word) => !small.has(word)).map((word) => spellings.get(word) ?? word);

  function term(word) {
    if (terms.has(word)) return terms.get(word);
    for (let end = word.length; end >= Math.max(SHORTEST_STEM, word.length - LONGEST_ENDING); end--) {
      if (rarity.has(word.slice(0, end)) && ENDING.test(word.slice(end))) return word.slice(0, end);
    }
    return word;
  }

  // The ranking

  const distinct = (words) => [...new Set(words)].sort();
  const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
  const mass = (words) => sum(distinct(words).map((word) => rarity.get(word) ?? rarest));
  const inOrder = (one, other) => other.exact - one.exact || other.score - one.score || one.place - other.place;

  function rank(typed) {
    const hits = pages.flatMap((page, place) => (typed.some((each) => page.weights.has(each)) ? [hit(page, place, typed)] : []));
    return hits.filter((each) => each.score).sort(inOrder);
  }

  function hit(page, place, typed) {
    const wanted = distinct(typed);
    const name = nameAmong(page, typed);
    const [question, likeness] = closestQuestion(page, wanted);
    const score = sum(wanted.map((each) => page.weights.get(each) ?? 0)) + name + QUESTION * likeness;
    const exact = page.names.map((each) => typed.length > 0 && [...each].sort().join() === [...typed].sort().join());
    return { place, score: Math.floor(score * 1e6 + 0.5) / 1e6, exact: exact[0] ? 2 : Number(exact.includes(true)), named: name > 0, question };
  }

  function nameAmong(page, typed) {
    const text = ` ${typed.join(" ")} `;
    const worth = (name, place) => (text.includes(` ${name.join(" ")} `) ? (place ? OTHER_NAME : OWN_NAME) * mass(name) : 0);
    return Math.max(0, ...page.names.map(worth));
  }

  function closestQuestion(page, wanted) {
    let best = [null, 0];
    for (const [place, own] of page.questions.entries()) {
      const common = wanted.filter((each) => own.includes(each));
      if (common.length < 2) continue;
      const shared = mass(common);
      const ofItsOwn = shared / mass(own);
      const close = shared >= OF_THE_TYPED * mass(wanted) && ofItsOwn >= OF_ITS_OWN;
      if (close && shared * ofItsOwn > best[1]) best = [place, shared * ofItsOwn];
    }
    return best;
  }

  // Slips and half-typed words

  const otherWords = new Set([...data.absent, ...data.rulings, ...data.offers].flatMap((each) => each.words));
  const nameTerms = new Set(pages.flatMap((page) => page.names.flat()));
  const inAName = (word) => nameTerms.has(terms.get(word));
  const isKnown = (word) => rarity.has(term(word)) || otherWords.has(word);
  // The likeliest to be meant come first.
  const vocabulary = distinct([...terms.keys(), ...otherWords]).sort((a, b) => inAName(b) - inAName(a) || a.length - b.length);

  function within(edits, one, other) {
    if (Math.abs(one.length - other.length) > edits) return false;
    if (one === other || !edits) return one === other;
    let same = 0;
    while (one[same] === other[same]) same++;
    const swapped = one[same] === other[same + 1] && one[same + 1] === other[same];
    const skips = [[1, 1], [1, 0], [0, 1], ...(swapped ? [[2, 2]] : [])];
    return skips.some(([a, b]) => within(edits - 1, one.slice(same + a), other.slice(same + b)));
  }

  function corrected(word) {
    if (word.length < 4 || isKnown(word) || english.has(word) || /\d/.test(word)) return word;
    // The first letter is trusted, as it is in the list of English words that are no slips.
    const likely = vocabulary.filter((known) => known[0] === word[0] && known.length >= SHORTEST_MENDED);
    const farOff = (known) => word.length > 7 && inAName(known) && within(2, word, known);
    return likely.find((known) => within(1, word, known)) ?? likely.find(farOff) ?? word;
  }

  // A word that goes on with a name that was begun comes before the many that only start alike.
  function completions(start, before = []) {
    const begun = before.length ? pages.flatMap((page) => page.names).filter((name) => hasAll(name, before.map(term))) : [];
    const goesOn = new Set(begun.flat());
    const found = vocabulary.filter((word) => word !== start && word.startsWith(start));
    return found.sort((a, b) => goesOn.has(term(b)) - goesOn.has(term(a))).slice(0, MOST_COMPLETIONS);
  }

  // The lists of words that the text may mean. `later` only adds to what `first` finds, and `alike` has the same terms.
  function readingsOf(text) {
    const typed = wordsIn(text);
    const last = allWordsIn(text).at(-1) ?? "";
    const before = small.has(last) ? typed : typed.slice(0, -1);
    const longer = /[\p{L}\p{N}]$/u.test(text) ? completions(last, before) : [];
    const mended = (word) => (word.length > 2 && !isKnown(word) && !english.has(word) && completions(word)[0]) || corrected(word);
    const finished = (words) => words.map((word) => [...before.map(mended), word]);
    const unfinished = small.has(last) ? !typed.length : !isKnown(typed.at(-1) ?? "");
    if (unfinished && longer.length) return { first: finished(longer), later: [], alike: [], slips: [] };
    const slips = typed.map((word) => [word, mended(word)]).filter(([word, meant]) => word !== meant);
    const alike = finished(longer.filter((word) => term(word) === term(last)));
    return { first: [typed.map(mended)], later: finished(longer.filter(inAName)), alike, slips };
  }

  // What to show

  const singular = (word) => word.replace(/s$/, "");
  const stems = (words) => words.map((word) => singular(term(word)));
  const hasAll = (words, wanted) => wanted.length > 0 && wanted.every((word) => words.includes(word));
  const onceEach = (things, key) => things.filter((each, n) => things.findIndex((other) => key(other) === key(each)) === n);
  // Two names may share a stem, as "Poisons" and "Poisoned" do. The one that was typed comes first.
  const asTyped = (found, words) => found.exact === 2 && wordsIn(data.entries[found.place].title).join() === words.join();
  const hitsFor = (words) =>
    rank(words.map(term)).map((found) => ({
      ...found,
      exact: asTyped(found, words) ? 3 : found.exact,
      question: found.question ?? questionBegun(pages[found.place], distinct(words.map(term))),
    }));
  const ranked = (readings) => readings.flatMap(hitsFor).sort(inOrder);
  const mentioning = (things, readings) =>
    things.filter((thing) => readings.some((words) => hasAll(stems(thing.words), stems(words))));

  // A question that is half typed is too little for `rank` to match, but is worth showing.
  function questionBegun(page, wanted) {
    const place = wanted.length > 1 ? page.questions.findIndex((own) => hasAll(own, wanted)) : -1;
    return place < 0 ? null : place;
  }

  // The ruling in force comes before one that it replaced.
  function rulingResults(ruling) {
    const later = data.rulings.find((other) => other.id === ruling.replacedBy);
    return [...(later ? rulingResults(later) : []), { ...ruling, within: "Table ruling", mark: later && "No longer in force" }];
  }

  function entryResults({ place, question, exact }) {
    const entry = data.entries[place];
    const rulings = data.rulings.filter((each) => each.beside.includes(place) && !each.replacedBy);
    const [title, text, address] = question === null || exact ? [] : entry.questions[question];
    const shown = title ? { title, text, address, within: entry.title } : entry;
    return [...rulings.flatMap(rulingResults), { ...shown, place, mark: rulings.length > 0 && "Changed at this table" }];
  }

  // Word for word, as in search/find.py. A note is `whole` if it accounts for all that was typed.
  function notesOn(words) {
    const named = data.absent.filter((note) => hasAll(words.map(singular), note.words.map(singular)));
    const longest = named.filter((note) => !named.some((other) => other !== note && hasAll(other.words, note.words)));
    const whole = hasAll(longest.flatMap((note) => note.words.map(term)), words.map(term));
    return longest.map((note) => ({ ...note, within: `No such rule in ${data.title}`, whole }));
  }

  function find(text) {
    const { first, later, alike, slips } = readingsOf(text);
    const hits = onceEach([...ranked(first), ...ranked(later).filter((each) => each.named)], (each) => each.place).slice(0, MOST_ENTRIES);
    const best = hits.filter((each) => each.named || each.score >= NEARLY_AS_GOOD * hits[0].score);
    const exact = hits.filter((each, n) => each.exact && hits.slice(0, n).every((earlier) => earlier.exact));
    const notes = exact.length ? [] : onceEach([...first, ...alike].flatMap(notesOn), (note) => note.text);
    const typed = new Set(first.flat().map(singular));
    const isTyped = (words) => words.split(" ").every((word) => typed.has(singular(word)));
    const broughtUp = data.rulings.filter((each) => each.ownWords.some(isTyped));
    const asksForThem = /^\W*(our |the )?((house|table) ?rul(es|ings)|rulings)\W*$/i.test(text);
    const rulings = (asksForThem ? data.rulings : [...mentioning(data.rulings, first), ...broughtUp]).flatMap(rulingResults);
    // A note leads only where the entries merely mention the words, and the table has no rule of its own.
    const leading = hits[0]?.named || rulings.length ? [] : notes.filter((note) => note.whole);
    const [title, address] = clauses.get(text.trim().toLowerCase()) ?? [];
    const clause = title ? [{ title, address, within: "Clause", text: "" }] : [];
    // Each thing is shown at the first of its places here.
    const results = [
      ...(hits.length && !/\./.test(text) ? [] : clause),
      ...leading,
      ...exact.flatMap(entryResults),
      ...rulings,
      ...best.flatMap(entryResults),
      ...notes,
      ...hits.flatMap(entryResults),
      ...clause,
      ...mentioning(data.offers, first).slice(0, MOST_OFFERS),
    ];
    const found = new Set(first.flat().map(term));
    return {
      results: onceEach(results, (each) => each.id ?? each.place ?? each),
      slips,
      matches: (word) => wordsIn(word).some((each) => found.has(term(each))),
    };
  }

  return { find, rank: (text) => rank(wordsIn(text).map(term)) };
}
