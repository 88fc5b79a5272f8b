// The parts about the whole class, which sorting and searching leave alone.

/** @param {(?number)[]} scores The open ones are left out: they are not zeros. */
const settled = (scores) =>
  scores.flatMap((score) => (score === null ? [] : [score])).sort((a, b) => a - b);

/** @param {number[]} sorted */
const median = (sorted) =>
  sorted.length ? (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2 : null;

function showFigures() {
  const totals = settled(students.map((student) => student.total.points));
  const work = students.flatMap((student) => student.work);
  const figures = {
    "Students": students.length,
    "Median": totals.length ? outOf(median(totals), book.max) : "–",
    "Accepted": `${work.filter((handIn) => handIn.verdict === "AC").length} of ${work.length}`,
    "Missing": work.filter((handIn) => handIn.verdict === "MISSING").length,
    "Late hand-ins": work.filter((handIn) => handIn.late).length,
  };
  byId("figures").append(...Object.entries(figures).map(
    ([label, value]) => make("div", make("dt", label), make("dd", String(value)))));
  byId("footer").append(book.isolation && `Graded by judge; isolation: ${book.isolation}.`);
}

/** @type {(id: string, title: string, headings: string[], rows: HTMLElement[]) => void} */
function showList(id, title, headings, rows) {
  if (rows.length === 0) return;
  byId(id).hidden = false;
  byId(id).append(make("h2", title, " ", make("span.muted", String(rows.length))),
                  focusable(make("div.scroller", table("table.list", headings, rows))));
}

/** @param {{id: string, problem: string}} about They may have left the class since. */
function problemLink({id, problem}) {
  const [student, column] = [studentsById.get(id), columnOf(problem)];
  return student && column >= 0 ? submissionLink(student, column, problem) : problem;
}

function showAttention() {
  /** @type {(who: Child, problem: Child, cause: Child[], commands?: string[]) => HTMLElement} */
  const row = (who, problem, cause, commands = []) =>
    tableRow(who, problem, make("div", ...cause, commandList(commands)));
  const rows = book.attention.map((cause) => row("The class", "", [cause]));
  for (const student of students) {
    student.attention.forEach((cause, index, all) => rows.push(
      row(nameOf(student), "", [cause], index === all.length - 1 ? student.commands : [])));
    student.work.forEach(({verdict, question, commands}, column) => {
      if (!question) return;
      rows.push(row(nameOf(student), submissionLink(student, column, book.problems[column].name),
                    verdict === "JE" ? [badge(verdict), " ", question] : [question], commands));
    });
  }
  showList("attention", "Needs your attention", [], rows);
  const section = byId("attention");
  section.hidden = false;
  section.classList.toggle("open", rows.length > 0);
  if (rows.length === 0) section.append("✓ Nothing needs your attention.");
}

function showNotes() {
  showList("notices", "Notes on the class", [], book.notices.map((note) => tableRow(note)));
  showList("replaced", "Grades replaced in the roster", [], book.replaced.map((note) => tableRow(note)));
  showList("upload", "To upload", [], book.uploadSteps.map((step, i) => tableRow(`${i + 1}. ${step}`)));
}

function showChanges() {
  showList("changes", "Changed since the last grading",
    ["Student", "Problem", "Before", "Now", "Change"],
    book.changes.map((change) => tableRow(
      nameOf(change),
      problemLink(change),
      make("span", badge(change.verdictBefore), " ", change.before),
      make("span", badge(change.verdictAfter), " ", change.after),
      !!change.gain && `${change.gain > 0 ? "▲ +" : "▼ −"}${points(Math.abs(change.gain))}`)));
}

function showDecisions() {
  showList("decisions", "Your decisions", ["Student", "Problem", "Decision"],
    book.decisions.map((decision) => tableRow(
      nameOf(decision),
      decision.problem ? problemLink(decision) : "All",
      make("div", decision.text,
           decision.obstacle && make("p.note", `Not applied: ${decision.obstacle}`)))));
}

/** @type {(title: string, grades: Grade[], max: ?number) => HTMLElement} */
function histogram(title, grades, max) {
  const all = grades.filter((grade) => !grade.excused).map((grade) => grade.points);
  const bins = 10;
  const scores = settled(all);
  const top = (max ?? scores[scores.length - 1]) || 1;
  const counts = Array(bins).fill(0);
  for (const score of scores) {
    counts[Math.max(0, Math.min(bins - 1, Math.floor((score * bins) / top)))]++;
  }
  const bars = counts.map((count, bin) => {
    const bar = make("div", count > 0 && make("span", String(count)));
    bar.style.height = `${(100 * count) / Math.max(1, ...counts)}%`;
    bar.title = `${points((top * bin) / bins)} to ${points((top * (bin + 1)) / bins)}: ${count}`;
    return bar;
  });
  const open = all.length - scores.length;
  return make("figure",
    make("figcaption", `${title} · median ${points(median(scores), max)}`, open > 0 && ` · ${open} open`),
    make("div.bars", ...bars),
    make("div.axis", ...[0, top / 2, top].map((tick) => make("span", points(tick)))));
}

function showDistribution() {
  const charts = book.problems.map((problem, column) =>
    histogram(problem.name, students.map((student) => student.work[column].grade), problem.max));
  if (charts.length > 1) {
    charts.unshift(histogram("Total", students.map((student) => student.total), book.max));
  }
  byId("distribution").append(...charts);
}
