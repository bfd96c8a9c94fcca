//! Lamps, wired to a neuron. A wire is as thick as its weight, and a negative one is dashed.

use yew::prelude::*;

use crate::games::matchsticks::story::{ALWAYS_LIT, LAMPS, Neurons};
use crate::screens::story::SceneAct;
use crate::util::fixed;
use crate::words::{Message, message};

/// The largest first, as digits are written.
fn lamp_order(lamps: usize) -> Vec<usize> {
    (0..lamps).rev().chain([ALWAYS_LIT]).collect()
}

fn lamp_label(lamp: usize) -> Message {
    if lamp == ALWAYS_LIT { Message::text("★") } else { Message::count(1_u32 << lamp) }
}

/// In percent, of one of so many things in a row.
fn across(index: usize, count: usize) -> f64 {
    100.0 * (index as f64 + 0.5) / count as f64
}

fn wire(from: f64, to: f64, weight: f64, is_live: bool) -> Html {
    let path = format!("M{from} 0C{from} 60 {to} 40 {to} 100");
    let class = classes!(
        (weight < 0.0).then_some("negative"),
        (weight > 0.0).then_some("positive"),
        (!is_live).then_some("dark")
    );
    html! { <path d={path} {class} style={format!("--weight:{}", fixed(weight.abs().sqrt(), 2))} /> }
}

fn wires(all: Html) -> Html {
    html! { <svg class="wires" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">{all}</svg> }
}

/// The weights of a lone neuron, each under its lamp, and their wires.
fn weighted(neuron: &Neurons, order: &[usize], lit: [bool; LAMPS]) -> Html {
    let wire = |(place, &lamp): (usize, &usize)| {
        wire(across(place, order.len()), 50.0, neuron.weights[lamp], lit[lamp])
    };
    html! {
        <>
            <div class="lamp-weights" aria-hidden="true">
                for &lamp in order {
                    <b class={classes!((neuron.weights[lamp] < 0.0).then_some("negative"), (!lit[lamp]).then_some("dark"))}>
                        {Message::signed_to(neuron.weights[lamp], 1)}
                    </b>
                }
            </div>
            {wires(order.iter().enumerate().map(wire).collect())}
        </>
    }
}

fn weights_in_words(neuron: &Neurons, order: &[usize]) -> Message {
    Message::sentences(order.iter().map(|&lamp| {
        let weight = Message::signed_to(neuron.weights[lamp], 1);
        message!(
            "story-guess-lamp-weight",
            is_always_lit = lamp == ALWAYS_LIT,
            lamp = lamp_label(lamp),
            weight
        )
    }))
}

pub fn lamps_by_hand(
    neuron: &Neurons,
    lamps: usize,
    pile: u8,
    is_open: bool,
    on_act: &Callback<SceneAct>,
) -> Html {
    let (order, lit, sum) = (lamp_order(lamps), Neurons::lamps(pile), neuron.sum(pile));
    let switch = |lamp: usize| {
        html! {
            <button
                type="button"
                class={classes!("lamp", "next", lit[lamp].then_some("lit"))}
                aria-label={message!("story-guess-lamp", lamp = lamp_label(lamp))}
                aria-pressed={lit[lamp].to_string()}
                aria-disabled={(!is_open).then_some("true")}
                onclick={on_act.reform(move |_| SceneAct::Touch(lamp))}
            >
                {lamp_label(lamp)}
            </button>
        }
    };
    html! {
        <div class="wiring by-hand">
            <p class="spelled" aria-live="polite">{message!("story-guess-pile", pile)}</p>
            <div class="lamps">
                {for (0..lamps).rev().map(switch)}
                <span class="lamp lit" aria-hidden="true">{lamp_label(ALWAYS_LIT)}</span>
            </div>
            <p class="unseen">{weights_in_words(neuron, &order)}</p>
            {weighted(neuron, &order, lit)}
            <p class={classes!("neuron-body", (sum < 0.0).then_some("negative"))} aria-live="polite">
                <small>{message!("story-guess-its-guess")}</small>
                <b>{Message::signed_to(sum, 1)}</b>
            </p>
        </div>
    }
}

pub fn wiring(neurons: &Neurons) -> Html {
    let (order, hidden) = (lamp_order(ALWAYS_LIT), neurons.layer.len());
    let into_layer = neurons.layer.iter().enumerate().flat_map(|(to, weights)| {
        let lamps = order.iter().enumerate();
        lamps.map(move |(from, &lamp)| wire(across(from, LAMPS), across(to, hidden), weights[lamp], true))
    });
    let out_of_layer = (0..hidden).map(|from| wire(across(from, hidden), 50.0, neurons.weights[from], true));
    let description = if hidden == 0 {
        weights_in_words(neurons, &order)
    } else {
        message!("story-guess-layer", neurons = hidden)
    };
    html! {
        <div class={classes!("wiring", (hidden > 0).then_some("layered"))} role="img" aria-label={description}>
            <div class="lamps">
                for &lamp in &order {
                    <span class={classes!("lamp", (lamp == ALWAYS_LIT).then_some("lit"))}>{lamp_label(lamp)}</span>
                }
            </div>
            if hidden == 0 {
                {weighted(neurons, &order, [true; LAMPS])}
            } else {
                {wires(into_layer.collect())}
                <div class="hidden-layer">for _ in 0..hidden { <i class="neuron-body" /> }</div>
                {wires(out_of_layer.collect())}
            }
            <i class="neuron-body" />
        </div>
    }
}
