Feature: Afflictions, and unnatural healing
  Source: Special Abilities

  Rule: Fast Healing
    Source: Special Abilities > Fast Healing

    A creature with fast healing regains a stated number of hit points as each of its turns starts. Otherwise it is like
    natural healing.

    - It heals nonlethal damage first.
    - It regrows and reattaches nothing.
    - It does not mend what hunger, thirst or suffocation took.

  Rule: Regeneration
    Source: Special Abilities > Regeneration
    Also called: regenerate, regenerating

    Damage to a regenerating creature is nonlethal, and heals at a stated rate.

    - Some attacks, usually fire and acid, deal it lethal damage that does not regenerate.
    - An attack that kills instantly threatens it only if the weapon deals it lethal damage.
    - It can regrow lost parts, or reattach them. A part that is not reattached dies.
    - It does not mend what hunger, thirst or suffocation took, nor any harm but hit point damage.

  Rule: Poison
    Source: Special Abilities > Poison
    Also called: poisons, poisoned, venom, secondary damage, poisoned weapon
    In brief: A Fortitude save at once, and another 1 minute later even if the first succeeded.

    A poisoned creature makes a Fortitude save, or takes the initial damage. That is usually ability damage. A minute
    later it usually saves again, against the secondary damage, even if the first save succeeded. There is no poisoned
    condition.

    - Injury poison needs a wound, so it fails if damage reduction stops the whole hit. Contact poison needs only a
      touch.
    - Inhaled poison is thrown with a range increment of 10 feet, and fills a 10-foot cube. Holding your breath is no
      help.
    - Ingested poison has to be swallowed.
    - One dose on a weapon lasts until it hits, and affects one target.
    - Readying poison exposes you 5% of the time. On a natural 1 with a poisoned weapon, make a DC 15 Reflex save or
      poison yourself.
    - Constructs, undead, elementals, oozes, plants and some outsiders are immune. So is a creature to its own poison.

    This book leaves out the table of poisons.

    @clause:poison.twice @for:save
    Scenario: Poison calls for two Fortitude saves
      Given the save is against poison
      Then the verdict says: a second save follows in 1 minute, whether or not the first succeeds

    Scenario: A save against anything else is made once
      Given a Fortitude save
      When I make a saving throw
      Then "poison.twice" does not apply

    Scenario: Do I make the second save against poison if I made the first?
      Answer: Yes. The save against the secondary damage comes 1 minute later, however the first one went.

      Given a Fortitude save
      And the save is against poison
      When I make a saving throw
      Then the verdict includes "whether or not the first succeeds"

  Rule: Disease
    Source: Special Abilities > Disease
    Also called: diseases, diseased, infection

    Whoever is exposed to a disease makes a Fortitude save at once, and is unharmed on a success. Otherwise it takes
    ability damage after the incubation period, and saves each day to avoid more. Two successes in a row end most
    diseases.

    A patient who has rested 8 hours in a healer's care may use the healer's Heal check in place of a lower save.
    Ability damage heals as usual meanwhile.

    This book leaves out the table of diseases.

  Rule: Death Attacks
    Source: Special Abilities > Death Attacks
    Also called: death attack, death effect, death effects

    A death attack usually allows a Fortitude save, and kills at once on a failure. The victim cannot be made stable,
    and raise dead does not work on it. Death ward protects against such attacks.
