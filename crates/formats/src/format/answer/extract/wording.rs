//! What English prose says of the answers in it. The patterns are matched against one sentence, in lower case.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::candidates::Form;
use super::markup::BOX;

/// How firmly a reply puts a candidate forward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Weight {
    /// In passing. It is never taken.
    Mentioned,
    /// While it checks an answer.
    Checked,
    Hinted,
    Shown,
    /// It calls it its answer, boxes it or concludes it.
    Stated,
}

/// What a sentence says that bears on the candidates before it.
pub(super) enum Remark {
    /// That the last one works, or that it does not.
    Works(bool),
    /// It turns to something else, which a later "that" then means.
    ChangesSubject,
    /// That the search goes on, so what it shows later takes the place of what it said before.
    Resumes {
        changes_subject: bool,
    },
    /// That none of them stands.
    GivesUp,
    Unsolvable {
        words: String,
        weight: Weight,
        is_about_puzzle: bool,
    },
}

/// So many bytes of a sentence are read.
const LONGEST_SENTENCE: usize = 600;

struct Pattern(LazyLock<Option<Regex>>);

fn compiled(pattern: &str) -> Option<Regex> {
    Regex::new(pattern).inspect_err(|error| debug_assert!(false, "{error}: {pattern}")).ok()
}

impl Pattern {
    fn find<'a>(&self, text: &'a str) -> Option<regex_lite::Match<'a>> {
        self.0.as_ref()?.find(text)
    }

    fn is_in(&self, text: &str) -> bool {
        self.find(text).is_some()
    }

    /// What follows its last match.
    fn after_last<'a>(&self, text: &'a str) -> &'a str {
        &text[self.0.iter().flat_map(|regex| regex.find_iter(text)).last().map_or(0, |found| found.end())..]
    }
}

/// Each pattern is its pieces joined.
macro_rules! patterns {
    ($($(#[$doc:meta])* $name:ident = $($piece:literal)+;)*) => {
        $($(#[$doc])* static $name: Pattern = Pattern(LazyLock::new(|| compiled(concat!($($piece),+))));)*
    };
}

patterns! {
    /// Ends the words that introduce a candidate.
    LINK = r"(?:[:=☐—–→|]| -|是|为|'s|\b(?:is|are|be|becomes|get|got|gives?|but|with|namely|needs|goes|flows|runs|meant?|so|therefore|thus|hence))"
        r"(?:[\s,:]+(?:simply|just|then|therefore|thus|indeed|probably|actually|still|now|as|follows|the|following"
        r"|sequence|path|moves?|string|of|to|roll|go|through|either|list|vector))*[\s,:\x22'(\[]*$";
    ANSWER = r"\b(?:answers?|solution|solved|conclusion|conclude|correction|corrected|i meant?|should (?:\w+ )?be|tl;dr"
        r"|válasz|megoldás)\b|答案|^\s*final\s*$";
    LABEL = r"(?:☐|\b(?:answer|conclusion)(?:\s*:| is| must be| should be)|solution\s*:)[\s:\x22']*$";
    ROUTE = r"\b(?:path|route|moves|rolls|sequence|steps|cells|grid|board|rows|result|output|length|turns|number)\b";
    BEST = r"\b(?:shortest|optimal|final|correct|right|best|full|complete|winning|minimum|minimal|fewest)\b";
    THEREFORE = r"\b(?:so|therefore|thus|hence|conclu\w+|consequently|overall|in summary|in short|actually|wait|oops|means)\b";
    /// A clause that names nothing, as in `So we get` and `No, it is`.
    NO_SUBJECT = r"^\s*(?:(?:so|and|therefore|thus|hence|actually|i|we|it|that|this|i'll|i'd|will|would|go|must|move|roll|just)\b\s*)*$";
    /// A candidate that is not the answer itself.
    ASIDE = r"\b(?:another|alternat\w+|other|first|second|next|last|remaining|previous|earlier|original|initial|old|wrong"
        r"|incorrect|longer|partial|candidate|tentative|so far|starts?|begins?|ends?|key|part|half)\b";
    CHECK = r"\b(?:check\w*|verif\w+|trac(?:e|ing)|simulat\w+|explanation|walk\w* ?through|breakdown|why)\b";
    EXAMPLE = r"\b(?:example|e\.g|such as|format\w*|like|if|whether|suppos\w+|assum\w+|unless)\b";
    ATTEMPT = r"\b(?:attempt|candidate|try|guess|option)\b";
    FAILED = r"\b(?:wrong|incorrect|failed|invalid|bad) (?:answer|solution|attempt|try|route|path|sequence)\b";
    /// Follows a candidate.
    IS_ANSWER = r"^[\s\x22')\]]*(?:\([^)]*\))?[\s,]*(?:which |that )?(?:is|as|should be|must be) (?:\w+ )?(?:the|my|a|our) "
        r"(?:(?:\w+ )?(?:answer|solution)|(?:shortest|optimal|correct))\b";
    WORKS = r"(?:^[\s\x22'),\]]*(?:\([^)]*\))?|\b(?:that|this|it|which|answer|solution|route|path|sequence)(?: one)?)"
        r"\s*(?:\w+ly |should |does |will )?(?:works?|solves?|wins?|do(?:es)? (?:it|the trick)|(?:gets|takes|brings) the \w+ to the goal|reach(?:es)? (?:the goal|the outlet|g)"
        r"|(?:is|was|'s) (?:\w+ )?(?:right|correct|fine|valid|optimal))\b";
    DENIAL = r"\b(?:not|never|no longer|neither|nor|hardly|thought (?:that|the|it|this|there)|wrongly|only)\b|n't\b";
    FAULT = r"\b(?:(?:not|never|\w+n't|cannot) (?:\w+ )?(?:work|right|correct|valid|legal|reach|solve|win|connect|fit|do it"
        r"|(?:the|a) (?:answer|solution))|fail(?:s|ed)?|wrong|incorrect|invalid|illegal|falls? (?:off|into|through|short)"
        r"|stops short|overshoots|no good|too long|dead end|mistaken?|an error|leaks)\b";
    /// Ends the words before a fault, if the fault is the last candidate's.
    THAT = r"\b(?:that|this|it|which|these|those|(?:my|the|that|this) (?:\w+ )?(?:answer|solution|attempt|above)"
        r"|(?:my|that|this|these|those) (?:route|path|sequence|moves|grid|one)(?: \w+){0,3})(?:'s| is| was| are| does| do| will| also| still| \w+ly)*\s*$"
        r"|^\W*(?:but |and )?(?:wait|actually|oops|hmm+|nope|sorry|hold on|on second thought)\b|^\W*no,";
    IMPLIED_THAT = r"^[\s\x22'),:\]—–(-]*(?:\([^)]*\))?\s*(?:(?:but|is|was|does|do|also|still|\w+ly)\s+)*$";
    REFUSAL = r"^\W*(?:wait\W+|hmm+\W+|actually\W+)?(?:no|nope|oops)\W*$|\b(?:scratch|ignore|disregard|forget) (?:that|this|it)\b"
        r"|\bi made an? (?:mistake|error)|\bi was wrong|\bnever mind";
    GIVES_UP = r"\bi(?: am|'m| was| have)?(?: \w+ly| still| just| must| have to)? (?:give up|retract|withdraw|take (?:that|it) back|do(?: not|n't) know"
        r"|(?:cannot|can't|could not|couldn't|unable to|not able to|did not|didn't|failed to) (?:\w+ly )?(?:solve|determine|give|find (?:an? |any |the )?(?:\w+ )?(?:one|it|solution|answer|path|route|way|sequence)))\b"
        r"|\b(?:ignore|disregard) (?:my|the) (?:\w+ )?(?:answer|solution|above)"
        r"|\banswer(?: is|:)\s*(?:none|unknown|unclear|n/a|not [udlrs(]+\b)";
    OTHER_WAY = r"\b(?:shorter|shorten\w*|fewer|less|better|faster|quicker|improve\w*|beat|other|another|alternat\w+|instead"
        r"|why not|(?:what|how) about|tempting|naive|obvious|direct\w*|try|tried|trying|else)\b";
    RESUMES = r"^\W*(?:but |no\W+|hmm+\W+)?wait\b|\b(?:backtrack\w*|reconsider|rethink|redo|start over|(?:let me|let's|let us) try)\b";
    UNSOLVABLE = r"\b(?:impossible|unsolvable|unwinnable|insoluble|unreachable|infeasible|nem megoldhat"
        r"|(?:not|\w+n't) (?:solvable|possible|reachable|have (?:a|any) (?:\w+ )?(?:solution|path))"
        r"|no (?:(?:valid|possible|such|legal|winning|feasible) )*(?:solutions?|path|route|sequence|way|arrangement)"
        r"|(?:cannot|can't|can not|can never) (?:be (?:solved|won|completed|reached|done)|reach the (?:goal|outlet|exit))"
        r"|(?:solution|path) does(?: not|n't) exist)|无解";
    /// Begins the clause that says so, or ends it.
    CLAUSE_START = r"\b(?:so|therefore|thus|hence|means|conclude|but|and)\b|[:;☐—]|^\W*(?:since|because|as|after|having|given)\b.*,";
    CLAUSE_END = r"\b(?:because|since|as|given|due|and|so)\b|[,:;—–]| \([a-z]| - ";
    /// Makes it true of less than the puzzle.
    LIMITED = r"\b(?:without|until|before|while|when|yet|initially|at first|otherwise|would|this way|that way|here on|from (?:here|there)"
        r"|through|via|only|(?:in|under|within|most|length|with|of) (?:\d+|one|two|three|four|five|six|seven|eight|nine|ten)"
        r"|up|down|left|right|going|moving|rolling|(?:that|this|the|a|first|\d+)[ -](?:move|step|branch|option|turn)"
        r"|(?:that|this) (?:route|path|sequence)|cells?|tiles?)\b|from \(\d+, ?\d+\)\W*$";
    UNSURE = r"\b(?:seem\w*|look\w*|appear\w*|might|may|maybe|perhaps|could|suspect)\b";
    PUZZLE = r"\b(?:puzzle|level|board|maze|problem|task|grid|net|instance|game|solutions?|solved?|(?:un)?solvable)\b|megoldhat|无解";
    GOAL = r"\b(?:goal|g|outlet|exit|water|win|connect\w*|network|exists?|path|route)\b";
}

/// A label or a heading is one with the sentence after it.
pub(super) fn sentences(prose: &str) -> Vec<&str> {
    let (mut sentences, mut start, mut last) = (Vec::new(), 0, ' ');
    for (index, symbol) in prose.char_indices() {
        let ends = symbol == '\n' && !matches!(last, ':' | BOX)
            || symbol == ' '
                && prose[..index].ends_with(['.', '!', '?'])
                && !prose[..index].ends_with("e.g.");
        if ends && !prose[start..index].trim().is_empty() || ends && start == 0 && index == 0 {
            sentences.push(&prose[start..index]);
            start = index + 1;
        }
        last = if symbol.is_whitespace() { last } else { symbol };
    }
    sentences.push(&prose[start..]);
    sentences
}

fn head(sentence: &str) -> String {
    let end = (0..=LONGEST_SENTENCE.min(sentence.len())).rfind(|&end| sentence.is_char_boundary(end));
    sentence[..end.unwrap_or(0)].to_lowercase()
}

fn tail(prose: &str) -> &str {
    let from = prose.len().saturating_sub(LONGEST_SENTENCE);
    (from..prose.len()).find_map(|start| prose.get(start..)).unwrap_or_default()
}

/// The weight that the prose on either side gives to a candidate.
pub(super) fn weight(before: &str, form: Form, after: &str) -> Weight {
    let before = tail(before).to_lowercase();
    let on_its_line = before.rsplit('\n').next().unwrap_or_default();
    let begins_line = !on_its_line.contains(char::is_alphanumeric);
    let lead = sentences(if begins_line { before.trim_end() } else { &before }).pop().unwrap_or_default();
    let lead = [", therefore,", ", then,", ", i think,"]
        .iter()
        .fold(lead.to_owned(), |lead, words| lead.replace(words, ""));
    let after = head(sentences(&head(after))[0]);
    let link = LINK.find(&lead);
    let is_title =
        form != Form::Inline && (!lead.ends_with(['.', '!', '?']) || lead.trim_start().starts_with("here"));
    let is_linked = link.is_some() || is_title;
    let named = without_brackets(&lead[..link.map_or(lead.len(), |link| link.start())]);
    let (heading, clause) = named.rsplit_once([',', ':', ';', '—']).unwrap_or(("", &named));
    // In `the path from the start to the goal is`, what follows the noun does not set it aside.
    let subject = clause.split(" from ").next().unwrap_or(clause);
    let is_concluded = THEREFORE.is_in(&lead) || ANSWER.is_in(heading);
    let is_route = ROUTE.is_in(clause) || link.is_some_and(|link| ROUTE.is_in(link.as_str()));
    let ends_sentence = !without_brackets(&after).trim_start().starts_with(char::is_alphabetic);
    let is_answer = ANSWER.is_in(&format!("{clause}{}", link.map_or("", |link| link.as_str())))
        || is_route && (is_concluded || BEST.is_in(clause))
        || is_concluded && NO_SUBJECT.is_in(clause) && ends_sentence;
    let is_check = CHECK.is_in(clause) && !ends_in_verb(link);
    match form {
        _ if lead.trim_end_matches([' ', '\n', '"', '[', '(']).ends_with(BOX) => Weight::Stated,
        _ if (EXAMPLE.is_in(subject) || FAILED.is_in(subject)) && is_linked || after.starts_with('?') => {
            Weight::Mentioned
        }
        _ if IS_ANSWER.is_in(&after) && !DENIAL.is_in(&after) => Weight::Stated,
        _ if is_check && (is_linked || form == Form::Inline) => Weight::Checked,
        _ if is_linked && is_answer && !ASIDE.is_in(subject) => Weight::Stated,
        Form::Block => Weight::Shown,
        _ if is_linked && is_route && !ASIDE.is_in(subject) => Weight::Shown,
        Form::Notes => Weight::Hinted,
        Form::Inline if ends_sentence && (is_linked && ATTEMPT.is_in(clause) || NO_SUBJECT.is_in(clause)) => {
            Weight::Shown
        }
        Form::Inline if is_linked || ends_sentence && begins_line => Weight::Hinted,
        Form::Inline => Weight::Mentioned,
    }
}

/// `After checking the answer is` states it, and `Checking the answer:` does not.
fn ends_in_verb(link: Option<regex_lite::Match<'_>>) -> bool {
    link.is_some_and(|link| link.as_str().starts_with(char::is_alphabetic))
}

fn without_brackets(text: &str) -> String {
    let mut parts = text.split('(');
    let first = parts.next().unwrap_or_default();
    parts.fold(first.into(), |kept, part| kept + part.split_once(')').map_or(part, |(_, rest)| rest))
}

/// `follows_candidate` says that the sentence goes on from one, which may be its subject.
pub(super) fn remark(sentence: &str, follows_candidate: bool) -> Option<Remark> {
    let sentence = &head(sentence.trim());
    if !sentence.contains(char::is_alphabetic) {
        return None;
    }
    if sentence.ends_with('?') {
        return OTHER_WAY.is_in(sentence).then_some(Remark::ChangesSubject);
    }
    if let Some(unsolvable) = unsolvable(sentence) {
        return Some(unsolvable);
    }
    let fault = FAULT.find(sentence).map(|fault| &sentence[..fault.start()]);
    let is_at_fault = |before: &str| {
        (THAT.is_in(before) || follows_candidate && IMPLIED_THAT.is_in(before))
            && !(EXAMPLE.is_in(before)
                || OTHER_WAY.is_in(before)
                || DENIAL.is_in(before)
                || before.ends_with("no "))
    };
    if GIVES_UP.is_in(sentence) && !OTHER_WAY.is_in(sentence) && !EXAMPLE.is_in(sentence) {
        Some(Remark::GivesUp)
    } else if fault.is_some_and(is_at_fault) || REFUSAL.is_in(sentence) && !EXAMPLE.is_in(sentence) {
        Some(Remark::Works(false))
    } else if WORKS.is_in(sentence) && fault.is_none() && !DENIAL.is_in(sentence) && !EXAMPLE.is_in(sentence)
    {
        Some(Remark::Works(true))
    } else if RESUMES.is_in(sentence) {
        Some(Remark::Resumes { changes_subject: OTHER_WAY.is_in(sentence) })
    } else {
        OTHER_WAY.is_in(sentence).then_some(Remark::ChangesSubject)
    }
}

/// The last place where a sentence says that there is no solution, and not just none of some sort.
fn unsolvable(sentence: &str) -> Option<Remark> {
    let claim = |found: regex_lite::Match<'_>| {
        let (before, after) = (&sentence[..found.start()], &sentence[found.end()..]);
        let (subject, object) = (
            CLAUSE_START.after_last(before),
            CLAUSE_END.find(after).map_or(after, |end| &after[..end.start()]),
        );
        let clause = format!("{subject}{}{object}", found.as_str());
        let is_labelled = LABEL.is_in(before) && !EXAMPLE.is_in(subject) && !object.starts_with(" to ");
        let has_object = object.starts_with(" to ") || object.starts_with(" for ");
        let is_qualified = LIMITED.is_in(&clause)
            || OTHER_WAY.is_in(&clause)
            || EXAMPLE.is_in(&clause)
            || has_object && !PUZZLE.is_in(object) && !GOAL.is_in(object);
        if DENIAL.is_in(subject) || is_qualified && !is_labelled {
            return None;
        }
        let (is_about_puzzle, is_concluded) = (PUZZLE.is_in(&clause), THEREFORE.is_in(before));
        let is_sure = !UNSURE.is_in(subject) || is_concluded;
        let weight = match is_about_puzzle || GOAL.is_in(&clause) {
            _ if is_labelled => Weight::Stated,
            true if is_concluded => Weight::Stated,
            true if is_sure => Weight::Shown,
            false if is_concluded || !before.contains(char::is_alphabetic) => Weight::Shown,
            _ => Weight::Hinted,
        };
        Some(Remark::Unsolvable {
            words: found.as_str().into(),
            weight,
            is_about_puzzle: is_about_puzzle && is_sure,
        })
    };
    UNSOLVABLE.0.as_ref()?.find_iter(sentence).filter_map(claim).last()
}
