//! Where the lanes of a warp meet to exchange values.

/// After this many accesses, lanes are taken to be spinning.
const PATIENCE: u32 = 1 << 16;
/// Enough for a lane to leave a loop that spins, if its wait is already over.
const LAST_TRIP: u32 = 4;

/// The line and column of each call that a lane is inside, outermost first.
pub type CallPath = Vec<(u32, u32)>;

#[derive(Clone, Copy)]
pub struct Request {
    pub partners: Partners,
    pub value: u32,
    /// The lane whose value to take. With none, the result is the mask of lanes whose value is not zero.
    pub source: Option<u8>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Partners {
    /// The lanes of a mask, less those that have exited.
    Mask(u32),
    /// Whichever lanes arrive with the same call path.
    SamePath,
}

pub struct Warp {
    pub live: u32,
    pub waiting: u32,
    pub paused: u32,
    /// Those that have been in a loop that waits for another thread, since they last met any.
    pub spinning: u32,
    /// Those of the waiting lanes that named no partners.
    open: u32,
    /// The accesses that other lanes have made while those have been waiting.
    accesses: u32,
    pub results: [u32; 32],
    pub paths: [CallPath; 32],
    requests: [Request; 32],
}

impl Warp {
    pub fn new() -> Warp {
        let unused = Request { partners: Partners::Mask(0), value: 0, source: None };
        Warp {
            live: 0,
            waiting: 0,
            paused: 0,
            spinning: 0,
            open: 0,
            accesses: 0,
            results: [0; 32],
            paths: Default::default(),
            requests: [unused; 32],
        }
    }

    pub fn arrive(&mut self, lane: usize, request: Request) {
        self.requests[lane] = request;
        self.waiting |= 1 << lane;
        self.spinning &= !(1 << lane);
        self.open |= u32::from(request.partners == Partners::SamePath) << lane;
    }

    pub fn pause(&mut self, lane: usize, accesses: u32) {
        self.paused |= 1 << lane;
        self.accesses = if self.open == 0 { 0 } else { self.accesses + accesses };
    }

    /// The group that `lane` is waiting in, if nobody is missing from it.
    pub fn complete_group(&self, lane: usize) -> Option<u32> {
        let Partners::Mask(mask) = self.requests[lane].partners else { return None };
        let expected = mask & self.live | 1 << lane;
        (expected & !self.waiting == 0).then(|| self.group_of(lane)).filter(|group| expected & !group == 0)
    }

    /// Of the groups that named no partners, the earliest in the source, so that it catches up with the rest.
    /// Lanes that have only paused may yet join it, unless they seem to be spinning.
    pub fn due_open_group(&self) -> Option<u32> {
        let patience = if self.paused & !self.spinning != 0 { PATIENCE } else { LAST_TRIP * self.paused.count_ones() };
        if self.open == 0 || self.accesses < patience {
            return None;
        }
        let earliest = lanes(self.open).map(|lane| &self.paths[lane]).min()?;
        Some(lanes_where(self.open, |lane| self.paths[lane] == *earliest))
    }

    /// Some group that is still waiting.
    pub fn first_group(&self) -> Option<u32> {
        lanes(self.waiting).next().map(|lane| self.group_of(lane))
    }

    fn group_of(&self, lane: usize) -> u32 {
        lanes_where(self.waiting, |other| self.requests[other].partners == self.requests[lane].partners)
    }

    /// Gives each lane of `group` its result, before any of them can make a new request.
    pub fn settle(&mut self, group: u32) {
        let ballot = lanes_where(group, |lane| self.requests[lane].value != 0);
        for lane in lanes(group) {
            self.results[lane] = match self.requests[lane].source {
                None => ballot,
                Some(source) if group >> source & 1 == 1 => self.requests[usize::from(source)].value,
                Some(_) => 0,
            };
        }
        self.waiting &= !group;
        self.open &= !group;
        self.accesses = 0;
    }
}

/// The set bits of a mask, lowest first.
pub fn lanes(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lane
    })
}

fn lanes_where(mask: u32, test: impl Fn(usize) -> bool) -> u32 {
    lanes(mask).fold(0, |chosen, lane| chosen | u32::from(test(lane)) << lane)
}
