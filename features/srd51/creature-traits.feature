Feature: Creatures' traits
  Source: Monsters

  @things:traits
  Scenario: Aggressive (trait)
    Matters in: turn

    The creature can spend a bonus action to close in on a hostile creature that it sees, moving as far as its speed.

  @things:traits
  Scenario: Amorphous
    Matters in: move

    The creature fits through a gap only 1 inch wide, and doesn't count as squeezing.

  @things:traits
  Scenario: Amphibious (trait)
    Matters in: breath

    The creature breathes both air and water.

  @things:traits
  Scenario: Blood Frenzy
    Matters in: attack

    The creature's melee attack rolls have Advantage against a creature that is missing any hit points.

  @things:traits
  Scenario: Charge (trait)
    Matters in: damage-roll

    The creature deals extra damage when it runs far enough directly at a target and lands a certain attack on it that
    turn. A creature so hit also falls prone unless it passes a Strength save. The Centaur's charge adds damage only.
    With the Minotaur and Minotaur Skeleton, a failed save also pushes the target as much as 10 feet away. The distance,
    attack, damage, and DC are in each creature's entry.

  @things:traits
  Scenario: Dark Devotion
    Matters in: save

    The creature has Advantage when it saves against being frightened or charmed.

  @things:traits
  Scenario: Death Burst
    Matters in: nothing

    The creature explodes on dying, and every creature close by makes a save. The range, save, and effect are in each
    creature's entry. Most bursts deal damage, but the Dust Mephit's blinds instead.

  @things:traits
  Scenario: Divine Awareness
    Matters in: nothing

    The creature can tell whenever it hears a lie.

  @things:traits
  Scenario: Earth Glide
    Matters in: move

    The creature can burrow through earth and stone that is neither magical nor worked, and leaves it undisturbed.

  @things:traits
  Scenario: Echolocation
    Matters in: attack

    The creature's blindsight doesn't work while it is deafened.

  @things:traits
  Scenario: False Appearance
    Matters in: nothing

    As long as the creature keeps still, it can't be told from some ordinary thing, such as a tree or a statue. Each
    creature's entry says what. The Flying Sword must also not be flying, the Cloaker must not show its underside, and
    the Mimic must be in object form.

  @things:traits
  Scenario: Flyby
    Matters in: retreat

    Flying out of an enemy's reach draws no opportunity attack on the creature.

  @things:traits
  Scenario: Frightful Presence
    Matters in: nothing

    As an action, or as part of its Multiattack, the creature picks any creatures within 120 feet that are aware of it.
    Each makes a Wisdom save, and is frightened for 1 minute on a failure. It saves again as each of its turns ends, and
    a success frees it. Once it passes or the fear ends, it is safe from that creature's Frightful Presence for 24
    hours. The DC is in each creature's entry. Against the Tarrasque, the later saves have Disadvantage while it is in
    line of sight.

  @things:traits
  Scenario: Hold Breath (trait)
    Matters in: breath

    The creature can go a long time on one breath, from 15 minutes to 1 hour. The time is in each creature's entry. For
    the Octopus and Giant Octopus, it is time out of water.

  @things:traits
  Scenario: Ice Walk
    Matters in: move

    The creature needs no ability check to cross or climb ice. It pays no extra movement for difficult terrain made of
    ice or snow.

  @things:traits
  Scenario: Immutable Form
    Matters in: nothing

    The creature is immune to all spells and effects that would change its form.

  @things:traits
  Scenario: Incorporeal Movement
    Matters in: move

    The creature can pass through objects and other creatures, which count as difficult terrain for it. Ending its turn
    inside an object deals it 5 (1d10) force damage.

  @things:traits
  Scenario: Keen Hearing
    Matters in: spot

    The creature's Wisdom (Perception) checks have Advantage when they depend on hearing.

  @things:traits
  Scenario: Keen Hearing and Sight
    Matters in: spot

    The creature's Wisdom (Perception) checks have Advantage when they depend on either hearing or sight.

  @things:traits
  Scenario: Keen Hearing and Smell
    Matters in: spot

    The creature's Wisdom (Perception) checks have Advantage when they depend on either hearing or smell.

  @things:traits
  Scenario: Keen Sight
    Matters in: spot

    The creature's Wisdom (Perception) checks have Advantage when they depend on sight.

  @things:traits
  Scenario: Keen Sight and Smell
    Matters in: spot

    The creature's Wisdom (Perception) checks have Advantage when they depend on either sight or smell.

  @things:traits
  Scenario: Keen Smell
    Matters in: spot

    The creature's Wisdom (Perception) checks have Advantage when they depend on smell.

  @things:traits
  Scenario: Legendary Resistance
    Matters in: save

    Whenever the creature fails a save, it can turn the failure into a success. It can do so only a few times a day: 3
    times for every creature that has this trait.

  @things:traits
  Scenario: Light Sensitivity
    Matters in: attack, spot

    In bright light, the creature's attack rolls have Disadvantage. So do its Wisdom (Perception) checks that depend on
    sight.

  @things:traits
  Scenario: Limited Magic Immunity
    Matters in: save, cast

    Spells of level 6 or lower neither affect nor detect the Rakshasa, unless it wants them to. Against any other spell
    or magical effect, it saves with Advantage.

  @things:traits
  Scenario: Magic Resistance
    Matters in: save

    The creature has Advantage whenever it saves against a spell or any other magical effect.

  @things:traits
  Scenario: Magic Weapons (trait)
    Matters in: damage

    Every weapon attack that the creature makes is magical.

  @things:traits
  Scenario: Martial Advantage
    Matters in: damage-roll

    Once a turn, the Hobgoblin can add 7 (2d6) damage when its weapon attack hits a creature. It needs an ally, not
    incapacitated, within 5 feet of that creature.

  @things:traits
  Scenario: Nimble Escape
    Matters in: turn

    The creature can Disengage or Hide as a bonus action on any of its turns.

  @things:traits
  Scenario: Pack Tactics
    Matters in: attack

    The creature's attack rolls have Advantage against another creature that has one or more of the attacker's allies
    within 5 feet. An incapacitated ally doesn't count.

  @things:traits
  Scenario: Parry (trait)
    Matters in: attack

    As a reaction, the creature raises its AC against a single melee attack that would otherwise hit. It has to see the
    attacker and wield a melee weapon. The bonus, from +2 to +5, is in each creature's entry.

  @things:traits
  Scenario: Pounce (trait)
    Matters in: attack

    Whenever the creature runs far enough directly at another and claws it that turn, the target falls prone unless it
    passes a Strength save. If the target is prone, the creature can bite it once as a bonus action. The run is 20 feet
    or more, or 15 for the Weretiger, which must be in tiger or hybrid form. The DC is in each creature's entry.

  @things:traits
  Scenario: Rampage (trait)
    Matters in: nothing

    Whenever the creature's melee attack on its own turn drops another creature to 0 hit points, it can spend a bonus
    action to move as far as half its speed and bite once.

  @things:traits
  Scenario: Reckless (trait)
    Matters in: attack

    As its turn starts, the creature can choose to have Advantage on every melee weapon attack roll that turn. If it
    does, attacks on it also have Advantage until its next turn starts.

  @things:traits
  Scenario: Regeneration (trait)
    Matters in: damage

    The creature heals whenever its turn starts. The amount, and what stops it, are in each creature's entry. Most need
    at least 1 hit point. The Troll heals even at 0, but acid or fire damage stops the healing on its next turn. The
    Vampire and Vampire Spawn don't heal in sunlight or running water, or on their next turn after radiant or holy water
    damage.

  @things:traits
  Scenario: Shapechanger
    Matters in: nothing

    As an action, the creature takes another form or goes back to its true one. The forms, and which figures change, are
    in each creature's entry. Its gear doesn't change with it, and death returns it to its true form. The Vampire
    differs: it can't change in sunlight or running water, and what it wears changes with it into bat form.

  @things:traits
  Scenario: Siege Monster
    Matters in: damage

    The creature's damage is doubled against objects and structures.

  @things:traits
  Scenario: Spider Climb (trait)
    Matters in: move

    The creature needs no ability check to climb hard-to-climb surfaces, and can even go upside down across a ceiling.

  @things:traits
  Scenario: Standing Leap (trait)
    Matters in: jump

    The creature has set distances for its long jump and high jump, and needs no running start for them. The distances
    are in each creature's entry.

  @things:traits
  Scenario: Sunlight Sensitivity
    Matters in: attack, spot, skill

    In sunlight, the creature's attack rolls have Disadvantage. So do its Wisdom (Perception) checks that depend on
    sight.

  @things:traits
  Scenario: Sunlight Weakness
    Matters in: attack, save, skill, spot

    In sunlight, the creature's attack rolls, ability checks, and saves all have Disadvantage.

  @things:traits
  Scenario: Sure-Footed
    Matters in: save

    The creature has Advantage on a Strength or Dexterity save against anything that would knock it prone.

  @things:traits
  Scenario: Swarm (trait)
    Matters in: heal, move

    A swarm and another creature can share a space, whichever was there first. The swarm fits through any gap that one
    of its Tiny members would. It never regains hit points, and can't get temporary hit points.

  @things:traits
  Scenario: Trampling Charge
    Matters in: attack

    Whenever the creature runs 20 feet or more directly at another and lands a certain attack on it that turn, the
    target falls prone unless it passes a Strength save. If the target is prone, the creature can make one stomp or
    hooves attack on it as a bonus action. The attacks and the DC are in each creature's entry.

  @things:traits
  Scenario: Turn Resistance
    Matters in: save

    The creature has Advantage when it saves against anything that turns undead.

  @things:traits
  Scenario: Undead Fortitude
    Matters in: damage

    Damage that brings the creature to 0 hit points forces it to make a Constitution save. The DC is 5 plus the damage
    it took. A success leaves it with 1 hit point. It gets no such save against radiant damage or a critical hit.

  @things:traits
  Scenario: Water Breathing (trait)
    Matters in: breath

    The creature breathes underwater and nowhere else.

  @things:traits
  Scenario: Web Sense
    Matters in: nothing

    While the creature touches a web, it knows exactly where every other creature touching that web is.

  @things:traits
  Scenario: Web Walker
    Matters in: nothing

    Webs don't hinder the creature's movement.
