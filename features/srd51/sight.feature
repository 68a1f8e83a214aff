Feature: Who can see whom
  Source: Adventuring > Vision and Light

  Sight is worked out in each direction. Unless its range and the distance are both given, a special sense is assumed to
  reach the other creature, and the answer says so.

  Rule: Unseen Attackers and Targets
    Source: Combat > Making an Attack > Unseen Attackers and Targets
    Also called: unseen attacker, unseen target, attacking blind, blind fire, guessing the square, guessing a location,
    attacking from hiding, neither can see
    In brief: Cannot see the target: Disadvantage. Target cannot see you: Advantage. Both: normal roll. A wrong guess at
    its place misses. Attacking reveals where you hid.

    - If you cannot see your target, your attack roll has Disadvantage. It makes no difference whether you can hear it
      or are only guessing where it is.
    - If it is not where you aimed, you miss, whatever you roll. The GM usually tells you only that you missed, and not
      whether the guess was right.
    - If your target cannot see you, your attack roll has Advantage.
    - If neither can see the other, the two cancel. The roll is normal, whatever else would give Advantage or
      Disadvantage.
    - If you attack while hidden, which means unseen and unheard, you show where you are, hit or miss.

    @clause:unseen.target @for:attack
    Scenario: An attacker who cannot see the target has Disadvantage
      Given the attacker cannot see the target
      Then Disadvantage

    @clause:unseen.attacker @for:attack
    Scenario: An attacker whom the target cannot see has Advantage
      Given the target cannot see the attacker
      Then Advantage

    @clause:unseen.wrong-place @group:sure-misses
    Scenario: A wrong guess at the target's place misses
      Given the target is somewhere else
      Then the attack misses

    Scenario Outline: Each direction counts
      Given a ranged attack 30 feet away and <situation>
      When I attack
      Then the roll <result>

      Examples:
        | situation                          | result           |
        | the attacker cannot see the target | has Disadvantage |
        | the target cannot see the attacker | has Advantage    |
        | darkness                           | is normal        |
        | darkness and a restrained target   | is normal        |
        | darkness and a poisoned attacker   | is normal        |

    Scenario: Swinging at an empty square
      Given a melee attack and a natural 20
      And the target is somewhere else
      When I attack
      Then the attack misses

    Scenario: Do we attack with Disadvantage when nobody can see in the dark?
      Answer: No. When neither side can see, attack rolls are normal. Not seeing the target gives Disadvantage and not
        being seen gives Advantage, so they cancel.

      Given a melee attack and darkness
      When I attack
      Then the roll is normal

    Scenario: Do I still have Disadvantage if I can hear exactly where the target is?
      Answer: Yes. You have Disadvantage against a target that you cannot see, even if you can hear where it is.

      Given a melee attack
      And the attacker cannot see the target
      And the target is not somewhere else
      When I attack
      Then the roll has Disadvantage

    Scenario: Does a natural 20 hit if I guessed the wrong square?
      Answer: No. If the target is not where you aimed, the attack misses whatever you roll.

      Given a melee attack and a natural 20
      And the target is somewhere else
      When I attack
      Then the attack misses

  Rule: Light
    Source: Adventuring > Vision and Light
    Also called: vision and light, bright light, dim light, darkness, magical darkness, lighting, illumination, shadows,
    night, moonlight, torchlight, in the dark
    In brief: Dim light: Disadvantage on Perception by sight, and attacks are normal. Darkness: as if blinded to
    whatever is in it. A torch: 20 feet bright, 20 more dim.

    - In bright light most creatures see as usual. Daylight is bright even when overcast, and so is the space close to a
      torch, a lantern or a fire.
    - Dim light, or shadow, is lightly obscured: Perception checks by sight have Disadvantage, and attacks do not
      change. It lies between bright light and the dark. Dawn and twilight are dim, and a bright full moon may be.
    - Darkness is heavily obscured: anyone trying to see into it is as good as blinded. Unlit dungeons are dark, and so
      is the night, even under most moons.
    - Magical darkness is darkness too. That of the darkness spell also defeats darkvision and nonmagical light.
      Truesight sees through it.

    We read darkness as hiding only what is in it, so someone in the dark can see a foe who stands in the light.

    A torch gives 20 feet of bright light, a hooded lantern 30 and a candle 5. Each gives dim light for as far again.

    Scenario: Does dim light give Disadvantage on attacks?
      Answer: No. Dim light does not change attacks. It hinders only Perception checks that rely on sight.

      Given a ranged attack 30 feet away and dim light
      When I attack
      Then the roll is normal

    Scenario: Do I have Advantage shooting from the dark at someone holding a torch?
      Answer: Yes. From the dark you have Advantage against someone in the light, unless it has a sense such as
        darkvision that reaches you.

      Given a ranged attack 60 feet away
      And the attacker is in darkness
      When I attack
      Then the attacker can see the target
      And the roll has Advantage

    Scenario: Can I see an enemy out in the dark if I am standing in the light?
      Answer: No. You cannot see an enemy who is in the dark without a sense such as darkvision, however well lit you
        are. So you attack with Disadvantage.

      Given a ranged attack 60 feet away
      And the target is in darkness
      When I attack
      Then the attacker cannot see the target
      And the roll has Disadvantage

    Scenario: Are there opportunity attacks inside magical darkness?
      Answer: No. An opportunity attack needs sight, so there is none in magical darkness unless the enemy can see
        through it.

      Given magical darkness
      When I retreat
      Then it provokes no opportunity attack

  Rule: Obscured Areas
    Source: Adventuring > Vision and Light
    Also called: lightly obscured, heavily obscured, obscurement, obscured, fog, mist, smoke, foliage, concealment
    In brief: Lightly obscured: Disadvantage on Perception by sight. Heavily obscured: as if blinded to whatever is in
    it. If neither side sees, attack rolls are normal.

    - A lightly obscured area gives Disadvantage on Wisdom (Perception) checks made by sight. Attacks do not change. Dim
      light, patches of fog and moderate foliage are examples.
    - A heavily obscured area blocks sight. Anyone trying to see something in it counts as blinded: checks that need
      sight fail, and attacks on it have Disadvantage. Darkness, thick fog and dense foliage are examples.

    If two creatures cannot see each other, Advantage and Disadvantage cancel, and their attack rolls are normal. We
    read ordinary darkness as hiding only what is in it, so a lit spot beyond it can still be seen.

    Being obscured is not cover, and adds nothing to AC. The text does not say that two lightly obscuring things add up
    to a heavy one.

    Scenario: Do attacks inside thick fog have Disadvantage?
      Answer: No. In thick fog neither creature sees the other, so Advantage and Disadvantage cancel and the roll is
        normal.

      Given a melee attack
      And the area is heavily obscured
      When I attack
      Then the roll is normal

    Scenario: Does light fog or foliage make a target harder to hit?
      Answer: No. A lightly obscured area changes neither the attack roll nor AC.

      Given a ranged attack 30 feet away
      And the area is lightly obscured
      When I attack
      Then the roll is normal
      And the AC modifier is 0

    Scenario: Does thick fog cancel my Disadvantage for long range?
      Answer: Yes. If fog hides you from your target, you gain Advantage, which cancels every Disadvantage at once, even
        that for long range.

      Given a ranged attack 200 feet away
      And the target is beyond normal range
      And the area is heavily obscured
      When I attack
      Then the roll is normal

  @entry:light,obscured-areas
  Rule: Darkness and thick fog block sight
    We read darkness as hiding whoever is in it, and not as blinding someone who looks out of it into the light.

    @clause:sight.dark
    Scenario Outline: Darkness hides the <other>
      Given darkness or the <other> is in darkness
      Then the <who> cannot see the <other>

      Examples:
        | who      | other    |
        | attacker | target   |
        | target   | attacker |

    @clause:sight.magical
    Scenario Outline: Magical darkness hides the <other>
      Given magical darkness or a spell has darkened the scene
      Then the <who> cannot see the <other>

      Examples:
        | who      | other    |
        | attacker | target   |
        | target   | attacker |

    @clause:sight.obscured
    Scenario Outline: A heavily obscured area hides the <other>
      Given the area is heavily obscured
      Then the <who> cannot see the <other>

      Examples:
        | who      | other    |
        | attacker | target   |
        | target   | attacker |

    @clause:sight.dim @for:attack
    Scenario: Dim light or a lightly obscured area does not hinder an attack
      Given dim light or the area is lightly obscured
      Then note: It hinders only Perception checks.

    Scenario Outline: Who sees what
      Given a melee attack and <situation>
      When I attack
      Then the attacker <attacker> see the target
      And the target <target> see the attacker
      And "sight.dim" <dim>

      Examples:
        | situation                    | attacker | target | dim            |
        | bright light                 | can      | can    | does not apply |
        | dim light                    | can      | can    | applies        |
        | the area is lightly obscured | can      | can    | applies        |
        | darkness                     | cannot   | cannot | does not apply |
        | magical darkness             | cannot   | cannot | does not apply |
        | the area is heavily obscured | cannot   | cannot | does not apply |
        | the target is in darkness    | cannot   | can    | does not apply |
        | the attacker is in darkness  | can      | cannot | does not apply |

  Rule: Darkvision
    Source: Adventuring > Vision and Light > Darkvision
    Also called: dark vision, night vision, infravision, low-light vision, seeing in the dark
    In brief: In range, dim light is bright and darkness is dim. In the dark: normal attacks, Disadvantage on Perception
      by sight, no color. No use in fog or a darkness spell.

    Out to its range, a creature with darkvision sees one step better.

    - Dim light is as bright light to it, and hinders nothing.
    - Darkness is as dim light. So it attacks as usual, but has Disadvantage on Perception checks by sight. In the dark
      it sees only grays.

    It is no help against fog, foliage, invisibility or being blinded. It cannot pierce magical darkness that says so,
    as the darkness spell does.

    The part about dim light comes from the rules for monsters and from the trait of every race that has darkvision. The
    general rule leaves it out, and we give it to darkvision from a spell or an item too.

    @clause:darkvision.sees
    Scenario Outline: The <who>'s darkvision sees in the dark
      Given the <who> has darkvision
      And the <who>'s special sense is within its range
      And the <who>'s darkvision range is not given or the distance is not given or the distance is at most the <who>'s darkvision range
      Then "sight.dark.<who>" is set aside

      Examples:
        | who      |
        | attacker |
        | target   |

    Scenario Outline: Darkvision on one side
      Given a melee attack and <situation>
      And the <who> has darkvision
      When I attack
      Then the roll <result>

      Examples:
        | who      | situation                    | result           |
        | attacker | darkness                     | has Advantage    |
        | target   | darkness                     | has Disadvantage |
        | attacker | magical darkness             | is normal        |
        | attacker | the area is heavily obscured | is normal        |

    Scenario: Does darkvision let me see perfectly in the dark?
      Answer: No. Darkvision shows darkness as dim light, so Perception checks by sight have Disadvantage.

      Given darkness
      And the character has darkvision
      When I try to spot
      Then it does not fail automatically
      And the roll has Disadvantage

    Scenario: Do I have Advantage in the dark if I have darkvision and my target does not?
      Answer: Yes. Within the range of your darkvision, you have Advantage against a target that cannot see you in the
        dark.

      Given a melee attack and darkness
      And the attacker has darkvision
      When I attack
      Then the roll has Advantage

    Scenario: Can darkvision see through the darkness spell?
      Answer: No. Darkvision cannot pierce the darkness spell.

      Given a melee attack and magical darkness
      And the attacker has darkvision
      When I attack
      Then the attacker cannot see the target

    Scenario: Does darkvision see through fog?
      Answer: No. Darkvision helps only with a lack of light, and not with fog.

      Given a melee attack
      And the area is heavily obscured
      And the attacker has darkvision
      When I attack
      Then the attacker cannot see the target

    Scenario: Can darkvision see color in the dark?
      Answer: No. In darkness, darkvision shows only shades of gray.

      Given darkness and the character has darkvision
      When I try to spot
      Then "perception.darkvision" says "only shades of gray"

  Rule: Truesight
    Source: Adventuring > Vision and Light > Truesight
    Also called: true sight, truesight range, seeing through illusions, seeing true form, ethereal sight
    In brief: Within its range: sees through any darkness, invisibility, visual illusions and changed shapes, and into
    the Ethereal Plane. Not through fog or walls.

    Out to its range, a creature with truesight:

    - Sees in darkness, whether or not it is magical.
    - Sees creatures and objects that are invisible. As that condition is written, they still keep its effect on attack
      rolls.
    - Knows a visual illusion for what it is at once, and passes any saving throw against it.
    - Sees the true shape of a shapechanger, or of a creature that magic has transformed.
    - Sees into the Ethereal Plane.

    It is still sight. Nothing in the text lets it pass through fog, foliage or walls, or work while the creature is
    blinded.

    @clause:truesight.sees
    Scenario Outline: The <who>'s truesight sees through darkness and invisibility
      Given the <who> has truesight
      And the <who>'s special sense is within its range
      And the <who>'s truesight range is not given or the distance is not given or the distance is at most the <who>'s truesight range
      Then "sight.dark.<who>", "sight.magical.<who>" and "sight.invisible.<who>" are set aside

      Examples:
        | who      |
        | attacker |
        | target   |

    Scenario Outline: Truesight on one side
      Given a melee attack and <situation>
      And the <who> has truesight
      When I attack
      Then the <who> <can> see the <other>

      Examples:
        | who      | other    | situation                    | can    |
        | attacker | target   | magical darkness             | can    |
        | target   | attacker | darkness                     | can    |
        | target   | attacker | an invisible attacker        | can    |
        | attacker | target   | the area is heavily obscured | cannot |
        | attacker | target   | a blinded attacker           | cannot |

    Scenario: Does truesight see through magical darkness?
      Answer: Yes. Truesight sees through magical darkness, within its range.

      Given a melee attack and magical darkness
      And the attacker has truesight
      When I attack
      Then the attacker can see the target

    Scenario: Does truesight see through fog?
      Answer: No. Truesight pierces darkness, invisibility and illusions, and real fog is none of those.

      Given a melee attack
      And the area is heavily obscured
      And the attacker has truesight
      When I attack
      Then the attacker cannot see the target

  Rule: Blindsight
    Source: Adventuring > Vision and Light > Blindsight
    Also called: blind sight, blindsense, echolocation, sonar, sensing without eyes
    In brief: Within its range, perceives without eyes: darkness, fog and invisibility hide nothing from it. As written,
      the invisible still keep their edge on attack rolls.

    Out to its range, a creature with blindsight perceives what is around it with no need of sight. Eyeless things such
    as oozes have it, and so do bats and true dragons. A monster that is noted as naturally blind perceives nothing past
    that range.

    We count it as seeing. So within range it is not hindered by darkness of any kind, by fog or by being blinded, and
    it perceives the invisible. As the invisible condition is written, though, an invisible foe still attacks it with
    Advantage and is attacked with Disadvantage.

    The text does not say whether it passes through walls, or whether anyone can hide from it.

    @clause:blindsight.sees
    Scenario Outline: The <who>'s blindsight needs no light and no eyes
      Given the <who> has blindsight
      And the <who>'s special sense is within its range
      And the <who>'s blindsight range is not given or the distance is not given or the distance is at most the <who>'s blindsight range
      Then "sight.dark.<who>", "sight.magical.<who>", "sight.obscured.<who>", "sight.invisible.<who>" and "sight.blinded.<who>" are set aside

      Examples:
        | who      |
        | attacker |
        | target   |

    Scenario Outline: Blindsight in thick fog
      Given a melee attack
      And the area is heavily obscured
      And the <who> has blindsight
      When I attack
      Then the roll <result>

      Examples:
        | who      | result           |
        | attacker | has Advantage    |
        | target   | has Disadvantage |

    Scenario Outline: Does blindsight work in magical darkness or thick fog?
      Answer: Yes. Within its range, blindsight works in magical darkness and thick fog. That gives Advantage against a
        foe who cannot see there.

      Given a melee attack and <situation>
      And the attacker has blindsight
      When I attack
      Then the attacker can see the target
      And the roll has Advantage

      Examples:
        | situation                    |
        | magical darkness             |
        | the area is heavily obscured |

    Scenario: Does blindsight perceive an invisible creature?
      Answer: Yes. Within its range, blindsight perceives an invisible creature.

      Given the character is invisible
      And the enemy has blindsight
      When I retreat
      Then the enemy can see the attacker
      And it provokes an opportunity attack

    Scenario: Does a blinded creature with blindsight attack with Disadvantage?
      Answer: No. As we read it, blindsight does the work of the eyes, so within its range being blinded gives no
        Disadvantage.

      Given a melee attack and a blinded attacker
      And the attacker has blindsight
      When I attack
      Then the roll is normal

  @entry:blindsight
  Rule: Blindsight makes up for being blinded
    Source: Adventuring > Vision and Light > Blindsight

    The Blinded condition changes attack rolls without asking whether the creature has another sense. We read
    blindsight as lifting that too.

    @clause:blindsight.blinded @reading
    Scenario Outline: A blinded <who> with blindsight fights as usual
      Given "blindsight.sees.<who>" applies
      Then "blinded.attack.<who>" is set aside

      Examples:
        | who      |
        | attacker |
        | target   |

    Scenario Outline: A blinded bat
      Given a melee attack
      And the <who> is blinded
      And the <who> has blindsight
      When I attack
      Then the roll is normal
      And another reading would change the answer

      Examples:
        | who      |
        | attacker |
        | target   |

  Rule: Tremorsense
    Source: Monster Statistics > Senses > Tremorsense
    Also called: tremor sense, vibration sense, sensing vibrations, feeling footsteps, seismic sense
    In brief: Within its range, pinpoints vibrations through the same ground or substance. Finds nothing that is flying
    or incorporeal.

    Out to its range, a monster with tremorsense notices vibrations and knows exactly where they come from. It and their
    source must both touch the same ground or substance. It cannot find a flying creature this way, or an incorporeal
    one. Many burrowers have it, such as the ankheg.

    The text does not call it sight. Read plainly, the monster knows where to aim, but still has Disadvantage against a
    target that it cannot see. Nor does the text say whether keeping still escapes it.

  @entry:darkvision,blindsight,truesight
  Rule: Each special sense has a range
    Beyond it, the creature has only its eyes.

    Scenario Outline: Too far off in the dark
      Given a ranged attack 200 feet away and darkness
      And the <who> has <sense>
      And the <who>'s special sense is not within its range
      When I attack
      Then the <who> cannot see the <other>

      Examples:
        | who      | other    | sense      |
        | attacker | target   | darkvision |
        | attacker | target   | truesight  |
        | attacker | target   | blindsight |
        | target   | attacker | darkvision |
        | target   | attacker | truesight  |
        | target   | attacker | blindsight |

    Scenario Outline: Blinded, and beyond the reach of blindsight
      Given a ranged attack 200 feet away and a blinded <who>
      And the <who> has blindsight
      And the <who>'s special sense is not within its range
      When I attack
      Then "blinded.attack.<who>" applies

      Examples:
        | who      |
        | attacker |
        | target   |

    Scenario Outline: Peering into the distance at dusk
      Given dim light
      And the character has <sense>
      And the character's special sense is not within its range
      When I try to spot
      Then the roll has Disadvantage

      Examples:
        | sense      |
        | darkvision |
        | blindsight |

  @entry:light,obscured-areas,darkvision
  Rule: Poor light makes it harder to notice things

    @clause:perception.dim @for:skill,spot
    Scenario: Dim light gives Disadvantage on Perception by sight
      Given a Perception check
      And the check is made by sight
      And dim light
      Then Disadvantage

    @clause:perception.obscured @for:skill,spot
    Scenario: A lightly obscured area gives Disadvantage on Perception by sight
      Given a Perception check
      And the check is made by sight
      And the area is lightly obscured
      Then Disadvantage

    @clause:perception.darkvision @for:skill,spot
    Scenario: To darkvision, darkness is dim light, with Disadvantage on Perception by sight
      Source: Adventuring > Vision and Light > Darkvision
      Given a Perception check
      And the check is made by sight
      And darkness or the target is in darkness
      And "darkvision.sees.attacker" applies
      But "truesight.sees.attacker" does not apply
      Then Disadvantage
      And note: It sees only shades of gray there.

    @clause:perception.blindsight
    Scenario: Poor light and fog do not hinder blindsight
      Source: Adventuring > Vision and Light > Blindsight
      Given the character has blindsight
      And the character's special sense is within its range
      And the character's blindsight range is not given or the distance is not given or the distance is at most the character's blindsight range
      Then "perception.dim", "perception.obscured" and "perception.darkvision" are set aside

    Scenario Outline: Keeping watch
      Given <situation>
      When I try to spot
      Then the roll <result>

      Examples:
        | situation                                                                 | result           |
        | bright light                                                              | is normal        |
        | dim light                                                                 | has Disadvantage |
        | the area is lightly obscured                                              | has Disadvantage |
        | the character has darkvision                                              | is normal        |
        | darkness and the character has darkvision                                 | has Disadvantage |
        | the target is in darkness and the character has darkvision                | has Disadvantage |
        | darkness and the character has darkvision and the character has truesight | is normal        |
        | dim light and the character has blindsight                                | is normal        |

    Scenario Outline: Other checks do not suffer
      Given the area is lightly obscured
      And <light> and <check>
      When I make an ability check
      Then the roll is normal

      Examples:
        | light                                     | check                                           |
        | dim light                                 | a Perception check and the check is made by ear |
        | dim light                                 | the check is made by sight                      |
        | darkness and the character has darkvision | a Perception check and the check is made by ear |
        | darkness and the character has darkvision | the check is made by sight                      |

    Scenario: Without darkvision there is nothing to see
      Given darkness
      When I try to spot
      Then it fails automatically
      And "perception.darkvision" does not apply

    Scenario: Beyond the range of darkvision there is nothing to see
      Given darkness and the character has darkvision
      And the character's special sense is not within its range
      When I try to spot
      Then it fails automatically
      And "perception.darkvision" does not apply

  @entry:darkvision
  Rule: Darkvision makes dim light bright
    Source: Adventuring > Vision and Light > Darkvision

    @clause:darkvision.dim @for:skill,spot
    Scenario: Darkvision sees in dim light as if it were bright
      Source: Monster Statistics > Senses > Darkvision
      Given the character has darkvision
      And the character's special sense is within its range
      And the character's darkvision range is not given or the distance is not given or the distance is at most the character's darkvision range
      Then "perception.dim" is set aside

    Scenario Outline: A dwarf on watch
      Given <situation>
      When I try to spot
      Then the roll <result>

      Examples:
        | situation                                                     | result           |
        | dim light and the character has darkvision                    | is normal        |
        | dim light                                                     | has Disadvantage |
        | the character has darkvision                                  | is normal        |
        | the area is lightly obscured and the character has darkvision | has Disadvantage |

    Scenario: Does darkvision help in dim light?
      Answer: Yes. Within its range, darkvision shows dim light as bright light, so Perception checks have no
        Disadvantage.

      Given dim light
      And the character has darkvision
      When I try to spot
      Then the roll is normal
