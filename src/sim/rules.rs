//! Registering a game's state and systems.
//!
//! One call enrols a type in rollback, the checksum and snapshots, so that none can be forgotten.

use std::{any::Any, sync::Arc};

use bevy::{
    ecs::{component::Mutable, schedule::ScheduleLabel, system::ScheduleSystem},
    prelude::*,
};
use bevy_ggrs::RollbackApp;
use serde::Serialize;

/// The schedule that runs one frame of the rules.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tick;

/// What a game builds its match with.
pub struct Rules {
    pub(super) app: App,
    pub(super) kinds: Vec<StateKind>,
    pub(super) spawned: Vec<Entity>,
}

impl Rules {
    /// Makes a component part of the state. Systems may change it, but never add or remove it.
    pub fn component<C>(&mut self) -> &mut Self
    where
        C: Component<Mutability = Mutable> + Clone + Serialize,
    {
        self.kinds.push(StateKind {
            roll_back: |app| _ = app.rollback_component_with_clone::<C>(),
            write: |world, bytes| world.each::<C>().for_each(|part| write(part, bytes)),
            save: |world| Arc::new(world.each::<C>().cloned().collect::<Vec<C>>()),
            load: |world, saved| {
                let owners: Vec<Entity> = world.entities_with::<C>().map(|it| it.id()).collect();
                for (owner, part) in owners.into_iter().zip(unpack::<Vec<C>>(saved)) {
                    world.entity_mut(owner).insert(part.clone());
                }
            },
        });
        self
    }

    /// Inserts a resource as part of the state.
    pub fn resource<R>(&mut self, initial: R) -> &mut Self
    where
        R: Resource<Mutability = Mutable> + Clone + Serialize,
    {
        self.app.insert_resource(initial);
        self.kinds.push(StateKind {
            roll_back: |app| _ = app.rollback_resource_with_clone::<R>(),
            write: |world, bytes| write(world.resource::<R>(), bytes),
            save: |world| Arc::new(world.resource::<R>().clone()),
            load: |world, saved| world.insert_resource(unpack::<R>(saved).clone()),
        });
        self
    }

    /// Inserts a resource that follows from the spec and never changes.
    pub fn constant(&mut self, value: impl Resource) -> &mut Self {
        self.app.insert_resource(value);
        self
    }

    /// Spawns an entity for the whole match. bevy_ggrs copies its list of every entity ever
    /// spawned at each save, so games reuse entities and never spawn during play.
    pub fn spawn(&mut self, bundle: impl Bundle) -> &mut Self {
        self.spawned.push(self.app.world_mut().spawn(bundle).id());
        self
    }

    /// Sets the systems of [`Tick`]. They run in the order given.
    pub fn systems<M>(&mut self, systems: impl IntoScheduleConfigs<ScheduleSystem, M>) {
        self.app.add_systems(Tick, systems.chain());
    }
}

/// bincode writes every integer, length and variant at a fixed width, so wasm32 and x86_64 agree.
fn write(part: &impl Serialize, bytes: &mut Vec<u8>) {
    bincode::serialize_into(bytes, part).expect("state is plain data");
}

type Saved = Arc<dyn Any + Send + Sync>;

fn unpack<T: 'static>(saved: &Saved) -> &T {
    saved.downcast_ref().expect("a snapshot is loaded into the match that it came from")
}

/// What the core can do with one registered type.
#[derive(Clone, Copy)]
pub(super) struct StateKind {
    pub roll_back: fn(&mut App),
    pub write: fn(&World, &mut Vec<u8>),
    pub save: fn(&World) -> Saved,
    pub load: fn(&mut World, &Saved),
}

/// A match's registered types, and its entities in the order they were spawned.
#[derive(Resource)]
pub(super) struct Layout {
    pub kinds: Vec<StateKind>,
    pub spawned: Vec<Entity>,
}

/// A copy of a match's state at one frame.
#[derive(Clone)]
pub struct Snapshot {
    pub(super) state: Vec<Saved>,
    pub(super) names: Vec<super::Name>,
}

/// Read access to a match in spawn order, which unlike query order is the same everywhere.
pub trait MatchWorld {
    fn entities_with<C: Component>(&self) -> impl Iterator<Item = EntityRef<'_>>;

    fn each<C: Component>(&self) -> impl Iterator<Item = &C> {
        self.entities_with::<C>().filter_map(|entity| entity.get())
    }
}

impl MatchWorld for World {
    fn entities_with<C: Component>(&self) -> impl Iterator<Item = EntityRef<'_>> {
        let id = self.component_id::<C>();
        (self.resource::<Layout>().spawned.iter())
            .map(|&entity| self.entity(entity))
            .filter(move |entity| id.is_some_and(|id| entity.contains_id(id)))
    }
}
