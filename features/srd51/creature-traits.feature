Feature: Creatures' traits
  Source: Monsters

  @things:traits
  Scenario: Aggressive (trait)
    Matters in: turn

    The creature can spend a bonus action to close in on a hostile creature that it sees, moving as far as its speed.

    - Can it be used to run away? No. Aggressive moves the creature only toward an enemy that it can see.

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

    - Does it stop opportunity attacks? Yes. With Flyby, flying out of an enemy's reach provokes no opportunity attack.
    - Does it work when the creature walks? No. Flyby works only when the creature flies out of reach.

  @things:traits
  Scenario: Frightful Presence
    Matters in: nothing

    As an action, or as part of its Multiattack, the creature picks any creatures within 120 feet that are aware of it.
    Each makes a Wisdom save, and is frightened for 1 minute on a failure. It saves again as each of its turns ends, and
    a success frees it. Once it passes or the fear ends, it is safe from that creature's Frightful Presence for 24
    hours. The DC is in each creature's entry. Against the Tarrasque, the later saves have Disadvantage while it is in
    line of sight.

    - Do I repeat the save? Yes. You repeat the save against Frightful Presence as each of your turns ends.
    - Am I immune after I save? Yes. Once you pass the save or the fear ends, that creature's Frightful Presence can't
      affect you for 24 hours.
    - Do I have to run away? No. Frightful Presence only frightens you. You can't move closer, but you needn't flee.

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

    - Does it stop Polymorph? Yes. A creature with Immutable Form can't be changed by Polymorph or the like.

  @things:traits
  Scenario: Incorporeal Movement
    Matters in: move

    The creature can pass through objects and other creatures, which count as difficult terrain for it. Ending its turn
    inside an object deals it 5 (1d10) force damage.

    - What happens if it stops inside an object? Ending a turn within an object deals 1d10 force damage to a creature
      with Incorporeal Movement.
    - Does it prevent opportunity attacks? No. Incorporeal Movement does nothing about opportunity attacks.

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

    - Is it used after the roll? Yes. The creature chooses to use Legendary Resistance after it has failed the save.
    - Does it use a reaction or legendary action? No. Legendary Resistance takes no reaction or action of any kind, only
      one of its daily uses.
    - Does it work while incapacitated? Yes. Legendary Resistance takes no action, so it works even while the creature
      is incapacitated.
    - Does it work on ability checks? No. Legendary Resistance works only on saving throws, not on ability checks.
    - Does it work against a grapple or shove? No. Resisting a grapple or shove is an ability check, and Legendary
      Resistance works only on saves.
    - Does it stop attacks? No. Legendary Resistance does nothing against an attack roll or an effect that has no save.
    - Does the creature still take half damage? Yes. Legendary Resistance only turns the save into a success, so the
      creature takes whatever damage a success brings.
    - Does it work on concentration saves? Yes. Legendary Resistance works on any failed save, including one to keep
      concentration.
    - Can it be used more than once a round? Yes. Legendary Resistance is limited only by its daily uses, so several can
      go in one round or turn.
    - When does it come back? Uses of Legendary Resistance come back when the creature finishes a long rest.
    - Does it come back each round or on a short rest? No. Uses of Legendary Resistance come back only with a long rest.
    - Does the creature have to use it? No. Legendary Resistance is a choice, so the creature can accept a failure and
      keep the use.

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

    - Does it reduce spell damage? No. Magic Resistance gives Advantage on saves against magic, not resistance to its
      damage.
    - Does it affect spell attacks? No. Magic Resistance helps only on saves, so spell attack rolls are unaffected.
    - Does it work against magic that isn't a spell? Yes. Magic Resistance gives Advantage on saves against spells and
      any other magical effect.

  @things:traits
  Scenario: Magic Weapons (trait)
    Matters in: damage

    Every weapon attack that the creature makes is magical.

  @things:traits
  Scenario: Martial Advantage
    Matters in: damage-roll

    Once a turn, the Hobgoblin can add 7 (2d6) damage when its weapon attack hits a creature. It needs an ally, not
    incapacitated, within 5 feet of that creature.

    - Does it need Advantage on the roll? No. Martial Advantage needs only an ally of the hobgoblin, not incapacitated,
      within 5 feet of the target.
    - Does it work with a bow? Yes. Martial Advantage works on any weapon hit, once a turn, if an ally is within 5 feet
      of the target.

  @things:traits
  Scenario: Nimble Escape
    Matters in: turn

    The creature can Disengage or Hide as a bonus action on any of its turns.

    - Can it Dash as a bonus action? No. Nimble Escape allows only Disengage or Hide as a bonus action.
    - Can it Disengage and Hide in one bonus action? No. Nimble Escape gives one or the other. Doing both takes the
      creature's action as well.

  @things:traits
  Scenario: Pack Tactics
    Matters in: attack

    The creature's attack rolls have Advantage against another creature that has one or more of the attacker's allies
    within 5 feet. An incapacitated ally doesn't count.

    - Does the ally have to be next to the target? Yes. For Pack Tactics, the ally must be within 5 feet of the target.
      It needn't be near the attacker.
    - Does it work with ranged attacks? Yes. Pack Tactics works on any attack roll, ranged or spell, if an ally is
      within 5 feet of the target and not incapacitated.
    - Does an incapacitated ally count? No. An incapacitated ally doesn't count for Pack Tactics, so neither does a
      stunned, paralyzed, or unconscious one.
    - Does a prone or restrained ally count? Yes. An ally counts for Pack Tactics unless it is incapacitated, so a
      prone, grappled, or restrained one does.
    - Does the ally need the trait too? No. Any ally counts for Pack Tactics, whatever kind of creature it is.
    - Does it need flanking? No. Pack Tactics needs only an ally within 5 feet of the target, on any side.
    - Do more allies make it stronger? No. Pack Tactics gives Advantage once, however many allies are there.
    - Does it cancel Sunlight Sensitivity? Yes. The Advantage from Pack Tactics and the Disadvantage from sunlight
      cancel, so the attack is a straight roll.
    - Does it apply to every attack? Yes. Pack Tactics applies to every attack roll, opportunity attacks included, while
      an ally is within 5 feet of the target.

  @things:traits
  Scenario: Parry (trait)
    Matters in: attack

    As a reaction, the creature raises its AC against a single melee attack that would otherwise hit. It has to see the
    attacker and wield a melee weapon. The bonus, from +2 to +5, is in each creature's entry.

    - Does it work against ranged attacks? No. Parry works only against a melee attack.
    - Does it last for more than one attack? No. Parry raises AC against just one attack.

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

    - When does it heal? Regeneration heals the creature as each of its turns starts. Its entry gives the amount, and
      what stops it.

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

    - Does a torch or the Light cantrip trigger it? No. Sunlight Sensitivity needs real sunlight. Other bright light
      doesn't count, unless its rule calls it sunlight.
    - Does it affect saves? No. Sunlight Sensitivity affects attack rolls and Perception checks by sight, not saves.
    - Does it deal damage? No. Sunlight Sensitivity gives only Disadvantage, and deals no damage.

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

    - Can it be healed? No. A swarm can't regain hit points or gain temporary ones.
    - Can it share my space? Yes. A swarm can be in another creature's space, and another creature can be in the
      swarm's.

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

    - What is the DC? The Undead Fortitude save is Constitution, at DC 5 plus the damage taken. A success leaves 1 hit
      point.
    - Does it work against radiant damage or a critical hit? No. Undead Fortitude allows no save against radiant damage
      or a critical hit.
    - Does it work against fire and other damage? Yes. Undead Fortitude works against any damage except radiant damage
      and critical hits.
    - Can it work more than once? Yes. Undead Fortitude has no limit. The creature saves each time that damage drops it
      to 0 hit points.
    - Does it use a reaction? No. Undead Fortitude takes no reaction or action.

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
