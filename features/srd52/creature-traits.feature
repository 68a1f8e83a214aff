Feature: Creatures' traits
  Source: Monsters

  @things:traits
  Scenario: Agile (trait)
    Matters in: retreat

    Moving out of an enemy's reach draws no opportunity attack on the creature.

  @things:traits
  Scenario: Amorphous
    The creature fits through a gap only 1 inch wide, at no extra cost in movement.

  @things:traits
  Scenario: Blood Frenzy
    The creature's attack rolls, melee or ranged, have Advantage against a creature that is missing any hit points.

  @things:traits
  Scenario: Bloodied Fury
    Matters in: attack

    The creature attacks with Advantage while it is bloodied. The Boar gets this on all of its attack rolls, and the
    Giant Boar on melee attack rolls only.

  @things:traits
  Scenario: Charge (trait)
    Matters in: nothing

    Charge is a bonus action that moves the creature directly at an enemy. The Troll goes as far as half its speed, at
    an enemy that it sees. The Xorn goes as far as its speed or burrow speed, at an enemy that it senses. Where a
    creature hits harder after a run, that is part of the attack in its own entry.

  @things:traits
  Scenario: Death Burst
    The creature explodes on dying. Every creature close by makes a save, taking damage on a failure or half on a
    success. The range, save, and damage are in each creature's entry.

  @things:traits
  Scenario: Frightful Presence
    This is a legendary action of adult and ancient black and white dragons. The dragon casts Fear, and can't do this
    again until its next turn starts. The DC is in each dragon's entry.

    - Am I immune after I save? No. Frightful Presence casts Fear, and passing the save gives no immunity to the next
      use.
    - Do I have to run away? Yes. Frightful Presence casts Fear, so on a failed save you must Dash away each turn.

  @things:traits
  Scenario: Greater Magic Resistance
    Matters in: attack, save

    The Rakshasa passes every save against a spell or other magical effect without rolling, and a spell's attack roll
    always misses it. Unless it allows this, spells can't watch it from afar or learn its thoughts, creature type, or
    alignment.

  @things:traits
  Scenario: Hold Breath (trait)
    The creature can go a long time on one breath, from 10 minutes to 1 hour. The time is in each creature's entry.

  @things:traits
  Scenario: Immutable Form
    The creature is unable to shape-shift.

    - Does it stop Polymorph? Yes. A creature with Immutable Form can't be changed by Polymorph or the like.

  @things:traits
  Scenario: Legendary Resistance
    Whenever the creature fails a save, it can turn the failure into a success. It can do so only a few times a day. The
    number is in each creature's entry, and many get one more use in their lair.

    - Is it used after the roll? Yes. The creature chooses to use Legendary Resistance after it has failed the save.
    - Does it use a reaction or legendary action? No. Legendary Resistance takes no reaction or action of any kind, only
      one of its daily uses.
    - Does it work while incapacitated? Yes. Legendary Resistance takes no action, so it works even while the creature
      is incapacitated.
    - Does it work on ability checks? No. Legendary Resistance works only on saving throws, not on ability checks.
    - Does it work against a grapple or shove? Yes. An Unarmed Strike's grapple or shove calls for a save, so Legendary
      Resistance works. It doesn't help on the check to escape.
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
    Matters in: attack

    In bright light, the creature's attack rolls have Disadvantage.

  @things:traits
  Scenario: Parry (trait)
    As a reaction when a melee attack roll hits it, the creature raises its AC against that attack, which may then miss.
    It has to be holding a weapon. The bonus, from +2 to +5, is in each creature's entry.

    - Does it work against ranged attacks? No. Parry works only against a melee attack.
    - Does it last for more than one attack? No. Parry raises AC against just one attack.

  @things:traits
  Scenario: Pounce (trait)
    Matters in: nothing

    Pounce is a legendary action of many adult and ancient dragons. The dragon moves as far as half its speed and
    attacks once with Rend.

  @things:traits
  Scenario: Rampage (trait)
    This is a bonus action, usable once a day, right after the creature damages another that was already bloodied. It
    moves as far as half its speed and attacks once: Rend for the Gnoll Warrior, Bite for the Giant Hyena.

  @things:traits
  Scenario: Regeneration (trait)
    The creature heals whenever its turn starts. The amount is in each creature's entry. The Oni and Shield Guardian
    need at least 1 hit point. The Troll and Troll Limb heal even at 0, but acid or fire damage stops the healing on
    their next turn.

    - When does it heal? Regeneration heals the creature as each of its turns starts. Its entry gives the amount, and
      what stops it.

  @things:traits
  Scenario: Spider Climb (trait)
    The creature needs no ability check to climb hard-to-climb surfaces, and can even cross a ceiling. A Swarm of
    Insects can do this only if it has a climb speed.

  @things:traits
  Scenario: Sunlight Sensitivity
    In sunlight, the creature's attack rolls and all of its ability checks have Disadvantage.

    - Does a torch or the Light cantrip trigger it? No. Sunlight Sensitivity needs real sunlight. Other bright light
      doesn't count, unless its rule calls it sunlight.
    - Does it affect saves? No. Sunlight Sensitivity affects attack rolls and ability checks, not saves.
    - Does it deal damage? No. Sunlight Sensitivity gives only Disadvantage, and deals no damage.

  @things:traits
  Scenario: Swarm (trait)
    A swarm and another creature can share a space, whichever was there first. The swarm fits through any gap that one
    of its Tiny members would; for the Swarm of Crawling Claws, that is any gap big enough for a Tiny creature. It never
    regains hit points, and can't get temporary hit points.

    - Can it be healed? No. A swarm can't regain hit points or gain temporary ones.
    - Can it share my space? Yes. A swarm can be in another creature's space, and another creature can be in the
      swarm's.

  @things:traits
  Scenario: Trampling Charge
    Matters in: nothing

    This is a bonus action of the Centaur Trooper, with Recharge 5-6. It moves as far as its speed, provoking no
    opportunity attacks, and can pass through Medium or smaller creatures. Each creature whose space it enters makes one
    DC 14 Strength save. One that fails takes 7 (1d6 + 4) bludgeoning damage and falls prone.

  @things:traits
  Scenario: Water Breathing (trait)
    The creature breathes underwater and nowhere else. The Giant Octopus can also hold its breath out of water for 1
    hour.

  @things:traits
  Scenario: Web Walker
    Webs don't hinder the creature's movement. It also knows where any other creature is that touches the same web as it
    does.
