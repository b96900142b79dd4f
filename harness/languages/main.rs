//! As main.c.

use std::{hint::black_box, io::stdin, time::Instant};

use curve::{G1, G2, kernels, pairing};

const BATCH: usize = 50;

fn main() {
    let (p, q) = (G1::generator(), G2::generator());
    for _ in stdin().lines() {
        let start = Instant::now();
        for _ in 0..BATCH {
            black_box(pairing(&p, &q));
        }
        println!("{} {}", kernels(), start.elapsed().as_secs_f64());
    }
}
