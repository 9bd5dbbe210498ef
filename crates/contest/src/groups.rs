//! A problem's tests come in groups by size, which are its subtasks if it has any.

use quarterturn::grid::Size;

use crate::problem::{Case, Problem, Random, below, fits};

#[derive(Clone, Copy)]
pub(crate) struct Group {
    pub name: &'static str,
    /// No board is wider or higher.
    pub limit: Size,
    pub points: usize,
    /// The sizes that its random boards lie between.
    range: [Size; 2],
}

impl Group {
    /// From small to large. A problem of small boards has fewer than three.
    pub fn all(Problem { limit, largest, .. }: &Problem) -> Vec<Self> {
        let each = |side: fn(usize) -> usize| {
            Size::new(side(largest.width).min(largest.width), side(largest.height).min(largest.height))
        };
        fn small(most: usize) -> usize {
            (2 * most / 3).clamp(4, 8)
        }
        let ranges = [
            ("small", [each(|_| 3), each(small)]),
            ("medium", [each(|most| small(most) + 1), each(|most| (most / 2).clamp(small(most) + 2, 100))]),
        ];
        let ranges = ranges.into_iter().filter(|(_, [_, most])| most != largest);
        let mut groups =
            Vec::from_iter(ranges.map(|(name, range)| Self { name, limit: range[1], points: 0, range }));
        groups.push(Self {
            name: "large",
            limit: *limit,
            points: 0,
            range: [each(|most| most - most / 10), *largest],
        });
        let points: &[usize] = [&[100][..], &[40, 60], &[20, 30, 50]][groups.len() - 1];
        groups.iter_mut().zip(points).for_each(|(group, &points)| group.points = points);
        groups
    }

    pub fn size(&self, random: &mut Random) -> Size {
        let [least, most] = self.range;
        let mut between = |least: usize, most: usize| least + below(most - least + 1, random);
        Size::new(between(least.width, most.width), between(least.height, most.height))
    }

    /// The first group that these boards belong in. Many small boards are not a small test.
    pub fn of(cases: &[Case], groups: &[Self]) -> usize {
        let cells: usize = cases.iter().map(|case| case.size().cells()).sum();
        let holds = |group: &Self| {
            cells <= 5 * group.limit.cells() && cases.iter().all(|case| fits(case.size(), group.limit))
        };
        groups.iter().position(holds).unwrap_or(groups.len() - 1)
    }
}
